"""`panout mcp`."""


def mcp() -> None:
    """Serve a running Panout to an agent, over MCP on standard input and output."""
    import asyncio

    from panout.client import AsyncClient
    from panout.settings import load_settings
    from panout_cli.mcp_server import create_server
    from panout_cli.remote import token_of

    settings = load_settings()

    async def serve(token: str) -> None:
        async with AsyncClient(settings.url, token, attempts=3) as panout:
            await create_server(panout).run_stdio_async()

    asyncio.run(serve(token_of(settings)))
