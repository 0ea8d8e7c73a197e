// Tests `faultline serve` against the official TypeScript client, in both protocol eras.
import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";

import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const eras = { handshake: {}, negotiated: { versionNegotiation: { mode: "auto" } } };

for (const [era, options] of Object.entries(eras)) {
  const connect = async (t, scenario, shape) => {
    const client = new Client({ name: "test", version: "1.0.0" }, options);
    const strayOutput = [];
    client.onerror = (error) => strayOutput.push(error);
    const args = ["serve", "--scenario", scenario, "--shape", shape];
    await client.connect(new StdioClientTransport({ command: process.env.FAULTLINE, args, stderr: "ignore" }));
    t.after(async () => {
      await client.close();
      assert.deepEqual(strayOutput, []);
    });
    return client;
  };
  const search = { name: "search_orders", arguments: { email: "buyer@example.com" } };
  const lookup = { name: "lookup_order", arguments: { order_id: "K204" } };

  test(`${era}: a structured error arrives whole`, async (t) => {
    const result = await (await connect(t, "search-outage", "structured")).callTool(search);
    assert.equal(result.isError, true);
    const { errorCategory, isRetryable } = JSON.parse(result.content[0].text);
    assert.deepEqual({ errorCategory, isRetryable }, { errorCategory: "transient", isRetryable: true });
  });

  test(`${era}: a swallowed outage looks just like an empty search`, async (t) => {
    const outage = await connect(t, "search-outage", "swallowed");
    const empty = await connect(t, "search-empty", "structured");
    assert.deepEqual(await outage.listTools(), await empty.listTools());
    assert.deepEqual(await outage.callTool(search), await empty.callTool(search));
  });

  test(`${era}: a blip clears on the second call`, async (t) => {
    const client = await connect(t, "lookup-timeout", "generic");
    assert.equal((await client.callTool(lookup)).isError, true);
    assert.match((await client.callTool(lookup)).content[0].text, /has shipped/);
  });

  test(`${era}: the course can be searched`, async (t) => {
    const client = await connect(t, "search-empty", "structured");
    const ask = async (question) => (await client.callTool({ name: "search_course", arguments: { question } })).content[0].text;
    assert.match(await ask("why is an empty list dangerous?"), /^## 2\.2 · [^]*\nSource: /);
    assert.match(await ask("sourdough starter"), /no answer/);
  });

  test(`${era}: protocol errors arrive as protocol errors`, async (t) => {
    await assert.rejects((await connect(t, "search-outage", "protocol")).callTool(search), { code: -32603 });
    await assert.rejects((await connect(t, "unknown-tool", "structured")).callTool(lookup), { code: -32602 });
  });
}
