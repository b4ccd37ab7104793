"""The addresses at which phones can reach this computer. Nothing is sent to find them."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network

EVERY_INTERFACE = ("0.0.0.0", "::", "")

_NOT_THE_HOME_NETWORK = re.compile(
    r"^(br-|bridge\d|veth|virbr|lxc|lxd|cni|podman|flannel|cali|u?tun|tap|wg|ppp|ipsec|zt|awdl|llw)"
    r"|docker|vbox|virtualbox|vmnet|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|wintun|vpn"
    r"|nordlynx|hamachi|anyconnect|bluetooth|wi-fi direct",
    re.IGNORECASE,
)
# Home routers mostly hand out the first, then the second; containers favour the third.
_HOME_RANGES = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_HOME_NAMES = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal")


def adapter_addresses() -> list[tuple[str, str]]:
    """Each IPv4 address with its adapter's name."""
    import ifaddr

    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        return []
    return [(a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str)]


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """The adapters' addresses, with the one likeliest to be on the home network first."""

    def unlikeliness(adapter: tuple[str, str]) -> tuple[bool, bool, int]:
        name, address = adapter[0], IPv4Address(adapter[1])
        ranges = [place for place, network in enumerate(_HOME_RANGES) if address in network]
        is_virtual = bool(_NOT_THE_HOME_NETWORK.search(name))
        return address.is_link_local, is_virtual, ranges[0] if ranges else len(_HOME_RANGES)

    outward = (adapter for adapter in adapters if not is_loopback(adapter[1]))
    return list(dict.fromkeys(address for _, address in sorted(outward, key=unlikeliness)))


def reachable_origins(host: str, port: int) -> list[str]:
    """Where other devices can reach a server that listens on `host`; nowhere, for loopback."""
    if host in EVERY_INTERFACE:
        return [origin(address, port) for address in ranked(adapter_addresses())]
    return [] if is_loopback(host) else [origin(host, port)]


def own_origin(host: str, port: int) -> str:
    """The server's address on this computer. It never varies, as browsers keep seats by address."""
    return origin("127.0.0.1" if host in EVERY_INTERFACE else host, port)


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_public(host: str) -> bool:
    """Whether a name or address looks as if it means the same beyond the home network."""
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.lower().endswith(_HOME_NAMES)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"
