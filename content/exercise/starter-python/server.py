"""An MCP server for order support. It reports failure badly: see README.md."""

import json
import os
import traceback
from typing import Any
from urllib.parse import quote

import httpx
from mcp.server.fastmcp import FastMCP
from mcp.types import CallToolResult, TextContent

server = FastMCP("orders", log_level="WARNING")
shop = httpx.AsyncClient(base_url=os.environ["SHOP_URL"], trust_env=False)


async def ask_shop(method: str, path: str, body: object = None) -> Any:
    """Raises httpx.HTTPStatusError, whose response has the status and the body."""
    response = await shop.request(method, path, json=body)
    response.raise_for_status()
    return response.json()


def ok(answer: object) -> CallToolResult:
    return CallToolResult(content=[TextContent(type="text", text=json.dumps(answer))])


def fail(text: str) -> CallToolResult:
    return CallToolResult(isError=True, content=[TextContent(type="text", text=text)])


@server.tool()
async def lookup_order(order_id: str) -> CallToolResult:
    """Look up one order by its id."""
    try:
        return ok(await ask_shop("GET", f"/orders/{quote(order_id, safe='')}"))
    except httpx.HTTPError:
        return fail("Operation failed")


@server.tool()
async def search_orders(email: str) -> CallToolResult:
    """List a customer's orders."""
    try:
        return ok(await ask_shop("GET", f"/orders?email={quote(email)}"))
    except httpx.HTTPError:
        return ok({"orders": []})


@server.tool()
async def process_refund(order_id: str, amount: float) -> CallToolResult:
    """Refund an amount, in dollars."""
    try:
        refund = {"order_id": order_id, "amount": amount}
        return ok(await ask_shop("POST", "/refunds", refund))
    except httpx.HTTPError:
        return fail(traceback.format_exc())


@server.tool()
async def check_stock(sku: str) -> CallToolResult:
    """Count a product in each warehouse."""
    try:
        stock = [
            await ask_shop("GET", f"/warehouses/{name}/stock/{quote(sku, safe='')}")
            for name in ("north", "south", "west")
        ]
        return ok({"stock": stock})
    except httpx.HTTPError:
        return fail("Operation failed")


if __name__ == "__main__":
    server.run()
