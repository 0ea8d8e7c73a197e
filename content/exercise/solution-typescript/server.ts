// The reference solution of the build exercise. It replaces the starter's server.ts.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { McpServer, type CallToolResult } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

type Answer = Record<string, unknown>;
type Category = "transient" | "validation" | "business" | "permission" | "internal";

const pauses = [0, 200, 400]; // milliseconds before each try

/** All that the agent learns of something that went wrong. */
class ToolError extends Error {
  constructor(
    readonly category: Category,
    message: string,
    readonly details: Answer = {},
  ) {
    super(message);
  }
}

function unexpected(): ToolError {
  return new ToolError("internal", "This tool met a case that it does not know, and logged it.");
}

/** Words the shop's answer afresh, since the answer itself holds internals. */
function refusal(answer: Answer): ToolError {
  switch (answer.error) {
    case "bad_order_id":
      return new ToolError("validation", "An order id is the letter K and four digits.");
    case "bad_amount":
      return new ToolError("validation", "The amount must be above zero.");
    case "order_not_found":
      return new ToolError("validation", "No order has this id. Search by email.");
    case "account_restricted":
      return new ToolError("permission", "Only the accounts team may see this order.");
    case "window_closed":
      return new ToolError("business", `Refunds end ${Number(answer.window_days)} days after delivery.`);
    case "over_limit":
      return new ToolError("business", `A supervisor must review refunds over $${Number(answer.limit)}.`);
    default:
      return unexpected();
  }
}

/** Retries what may pass, and nothing else. */
async function askShop(path: string, init?: RequestInit): Promise<Answer> {
  for (const pause of pauses) {
    await sleep(pause);
    let response: Response, answer: Answer;
    try {
      response = await fetch(`${process.env.SHOP_URL}${path}`, { ...init, signal: AbortSignal.timeout(2000) });
      answer = (await response.json()) as Answer;
    } catch (error) {
      console.error(path, error);
      continue;
    }
    if (response.ok) return answer;
    console.error(path, answer);
    if (response.status < 500) throw refusal(answer);
  }
  const attempts = pauses.length;
  throw new ToolError("transient", `The shop did not answer in ${attempts} tries; the result is unknown.`, { attempts });
}

/** The one way out of every tool. */
async function report(work: Promise<Answer>): Promise<CallToolResult> {
  try {
    return { content: [{ type: "text", text: JSON.stringify(await work) }] };
  } catch (error) {
    if (!(error instanceof ToolError)) console.error(error);
    const { category, message, details } = error instanceof ToolError ? error : unexpected();
    // Never retryable: what is worth retrying has been retried.
    const text = JSON.stringify({ errorCategory: category, isRetryable: false, message, ...details });
    return { isError: true, content: [{ type: "text", text }] };
  }
}

async function search(email: string): Promise<Answer> {
  const found = await askShop(`/orders?email=${encodeURIComponent(email)}`);
  const none = (found.orders as unknown[]).length === 0;
  return none ? { ...found, message: "The search ran, and this customer has no orders." } : found;
}

async function refund(body: Answer): Promise<Answer> {
  // One key for all the tries of this call, so that the shop pays at most once.
  const headers = { "Idempotency-Key": randomUUID() };
  try {
    return await askShop("/refunds", { method: "POST", headers, body: JSON.stringify(body) });
  } catch (error) {
    if (!(error instanceof ToolError) || error.category !== "transient") throw error;
    throw new ToolError("transient", "The refund may have been paid. Check before repeating it.", { outcome: "unknown" });
  }
}

async function count(sku: string): Promise<Answer> {
  const stock: Answer[] = [];
  const down: string[] = [];
  let last: ToolError | undefined;
  for (const name of ["north", "south", "west"]) {
    try {
      stock.push(await askShop(`/warehouses/${name}/stock/${encodeURIComponent(sku)}`));
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      down.push(name);
      last = error;
    }
  }
  if (!last) return { stock };
  const message = `No count from: ${down.join(", ")}. ${last.message}`;
  throw new ToolError(last.category, message, { ...last.details, partialResults: stock });
}

const server = new McpServer({ name: "orders", version: "1.0.0" });

server.registerTool(
  "lookup_order",
  { description: "Look up one order by its id, such as K1234.", inputSchema: z.object({ order_id: z.string() }) },
  ({ order_id }) => report(askShop(`/orders/${encodeURIComponent(order_id)}`)),
);

server.registerTool(
  "search_orders",
  {
    description: "List a customer's orders. An empty list means that there are none.",
    inputSchema: z.object({ email: z.string() }),
  },
  ({ email }) => report(search(email)),
);

server.registerTool(
  "process_refund",
  {
    description: "Refund an amount, in dollars. Each call is a new refund.",
    inputSchema: z.object({ order_id: z.string(), amount: z.number() }),
  },
  (body) => report(refund(body)),
);

server.registerTool(
  "check_stock",
  { description: "Count a product in each warehouse.", inputSchema: z.object({ sku: z.string() }) },
  ({ sku }) => report(count(sku)),
);

await server.connect(new StdioServerTransport());
