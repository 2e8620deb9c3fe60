"""Keeps an address that was typed into a form from reaching the server's own network."""

import ipaddress
import re
import socket
from collections.abc import Collection
from urllib.parse import urlsplit

from panout.errors import Forbidden, InvalidInput, Unavailable
from panout.i18n import msg

# So narrow that git, curl and Python cannot disagree about which host it names.
_WEB_URL = re.compile(
    r"https?://(?:[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?)(?::[0-9]{1,5})?(?:/[\w.~%+/-]*)?",
    re.ASCII | re.IGNORECASE,
)
_HOLDS_IPV4 = [ipaddress.ip_network(each) for each in ("64:ff9b::/32", "2002::/16", "::/8")]


def host_and_port(url: str) -> tuple[str, int]:
    if not _WEB_URL.fullmatch(url):
        raise InvalidInput(
            msg(
                "Give an address such as https://git.example.com/team/shop.git, with no password in "
                "it. Folders and SSH belong in the operator's sources file."
            ),
            field="repository",
        )
    parts = urlsplit(url)
    try:
        return parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)
    except ValueError:
        raise InvalidInput(msg("The port must be under 65536."), field="repository") from None


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    return ip.is_global and not ip.is_multicast and not any(ip in each for each in _HOLDS_IPV4)


def addresses_of(host: str, port: int) -> list[str]:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        cause = msg("There is no host named {host}.", host=host)
        raise Unavailable(cause, field="repository") from None
    return list(dict.fromkeys(str(each[4][0]) for each in found))


def checked_address(url: str, private_hosts: Collection[str]) -> str:
    """`host:port:addresses` for curl, so that git connects to what was checked. It blocks."""
    host, port = host_and_port(url)
    addresses = addresses_of(host, port)
    if host not in private_hosts:
        if not all(map(is_public, addresses)):
            cause = msg(
                "{host} is a private address. The operator can allow it in PANOUT_PRIVATE_HOSTS.",
                host=host,
            )
            raise Forbidden(cause, field="repository")
        if not url.lower().startswith("https:"):
            raise InvalidInput(msg("Use the https address."), field="repository")
    return f"{host}:{port}:{','.join(f'[{each}]' if ':' in each else each for each in addresses)}"
