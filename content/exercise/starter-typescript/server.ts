// An MCP server for order support. It reports failure badly: see README.md.
import { McpServer, type CallToolResult } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

type Answer = Record<string, unknown>;

/** An answer from the shop that is not a success. */
class ShopError extends Error {
  constructor(
    readonly status: number,
    readonly body: Answer,
  ) {
    super(`the shop answered ${status}: ${JSON.stringify(body)}`);
  }
}

async function askShop(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`${process.env.SHOP_URL}${path}`, init);
  const body = (await response.json()) as Answer;
  if (!response.ok) throw new ShopError(response.status, body);
  return body;
}

function ok(answer: Answer): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify(answer) }] };
}

function fail(text: string): CallToolResult {
  return { isError: true, content: [{ type: "text", text }] };
}

const server = new McpServer({ name: "orders", version: "0.1.0" });

server.registerTool(
  "lookup_order",
  { description: "Look up one order by its id.", inputSchema: z.object({ order_id: z.string() }) },
  async ({ order_id }) => {
    try {
      return ok(await askShop(`/orders/${encodeURIComponent(order_id)}`));
    } catch {
      return fail("Operation failed");
    }
  },
);

server.registerTool(
  "search_orders",
  { description: "List a customer's orders.", inputSchema: z.object({ email: z.string() }) },
  async ({ email }) => {
    try {
      return ok(await askShop(`/orders?email=${encodeURIComponent(email)}`));
    } catch {
      return ok({ orders: [] });
    }
  },
);

server.registerTool(
  "process_refund",
  {
    description: "Refund an amount, in dollars.",
    inputSchema: z.object({ order_id: z.string(), amount: z.number() }),
  },
  async (refund) => {
    try {
      return ok(await askShop("/refunds", { method: "POST", body: JSON.stringify(refund) }));
    } catch (error) {
      return fail(String((error as Error).stack));
    }
  },
);

server.registerTool(
  "check_stock",
  { description: "Count a product in each warehouse.", inputSchema: z.object({ sku: z.string() }) },
  async ({ sku }) => {
    try {
      const counts = ["north", "south", "west"].map((name) =>
        askShop(`/warehouses/${name}/stock/${encodeURIComponent(sku)}`),
      );
      return ok({ stock: await Promise.all(counts) });
    } catch {
      return fail("Operation failed");
    }
  },
);

await server.connect(new StdioServerTransport());
