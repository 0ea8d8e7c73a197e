"""The reference solution of the build exercise. It replaces the starter's server.py."""

import asyncio
import json
import logging
import os
import uuid
from collections.abc import Awaitable
from typing import Any
from urllib.parse import quote

import httpx
from mcp.server.fastmcp import FastMCP
from mcp.types import CallToolResult, TextContent

PAUSES = (0, 0.2, 0.4)  # seconds before each try

# The shop's own answers hold internals, so each refusal is worded afresh.
REFUSALS = {
    "bad_order_id": ("validation", "An order id is the letter K and four digits."),
    "bad_amount": ("validation", "The amount must be above zero."),
    "order_not_found": ("validation", "No order has this id. Search by email."),
    "account_restricted": ("permission", "Only the accounts team may see this order."),
    "window_closed": ("business", "Refunds end {window_days} days after delivery."),
    "over_limit": ("business", "A supervisor must review refunds over ${limit}."),
}
UNEXPECTED = ("internal", "This tool met a case that it does not know, and logged it.")

log = logging.getLogger("orders")
server = FastMCP("orders", log_level="WARNING")
shop = httpx.AsyncClient(base_url=os.environ["SHOP_URL"], timeout=2, trust_env=False)


class ToolError(Exception):
    """All that the agent learns of something that went wrong."""

    def __init__(self, category: str, message: str, **details: object) -> None:
        self.category, self.message, self.details = category, message, details


async def ask_shop(method: str, path: str, **options: Any) -> Any:
    """Retries what may pass, and nothing else."""
    for pause in PAUSES:
        await asyncio.sleep(pause)
        try:
            response = await shop.request(method, path, **options)
        except httpx.TransportError:
            log.exception("%s %s", method, path)
            continue
        if response.is_success:
            return response.json()
        log.warning("%s %s: %s", method, path, response.text)
        if response.is_client_error:
            answer = response.json()
            category, message = REFUSALS.get(answer["error"], UNEXPECTED)
            raise ToolError(category, message.format_map(answer))
    message = f"The shop did not answer in {len(PAUSES)} tries; the result is unknown."
    raise ToolError("transient", message, attempts=len(PAUSES))


async def report(work: Awaitable[object]) -> CallToolResult:
    """The one way out of every tool."""
    try:
        return result(await work, flagged=False)
    except ToolError as error:
        failure = error
    except Exception:
        log.exception("unexpected failure")
        failure = ToolError(*UNEXPECTED)
    payload = {
        "errorCategory": failure.category,
        "isRetryable": False,  # what is worth retrying has been retried
        "message": failure.message,
    }
    return result(payload | failure.details, flagged=True)


def result(payload: object, *, flagged: bool) -> CallToolResult:
    block = TextContent(type="text", text=json.dumps(payload))
    return CallToolResult(isError=flagged, content=[block])


@server.tool()
async def lookup_order(order_id: str) -> CallToolResult:
    """Look up one order by its id, such as K1234."""
    return await report(ask_shop("GET", f"/orders/{quote(order_id, safe='')}"))


@server.tool()
async def search_orders(email: str) -> CallToolResult:
    """List a customer's orders. An empty list means that there are none."""
    return await report(search(email))


async def search(email: str) -> object:
    found = await ask_shop("GET", "/orders", params={"email": email})
    if not found["orders"]:
        found["message"] = "The search ran, and this customer has no orders."
    return found


@server.tool()
async def process_refund(order_id: str, amount: float) -> CallToolResult:
    """Refund an amount, in dollars. Each call is a new refund."""
    return await report(refund({"order_id": order_id, "amount": amount}))


async def refund(body: dict[str, object]) -> object:
    # One key for all the tries of this call, so that the shop pays at most once.
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    try:
        return await ask_shop("POST", "/refunds", json=body, headers=headers)
    except ToolError as error:
        if error.category == "transient":
            error.message = "The refund may have been paid. Check before repeating it."
            error.details["outcome"] = "unknown"
        raise


@server.tool()
async def check_stock(sku: str) -> CallToolResult:
    """Count a product in each warehouse."""
    return await report(count(quote(sku, safe="")))


async def count(sku: str) -> object:
    stock: list[object] = []
    down: dict[str, ToolError] = {}
    for name in ("north", "south", "west"):
        try:
            stock.append(await ask_shop("GET", f"/warehouses/{name}/stock/{sku}"))
        except ToolError as error:
            down[name] = error
    if down:
        first = next(iter(down.values()))
        first.message = f"No count from: {', '.join(down)}. {first.message}"
        first.details["partialResults"] = stock
        raise first
    return {"stock": stock}


if __name__ == "__main__":
    server.run()
