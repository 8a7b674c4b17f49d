"""This computer's addresses, the one that a phone on the Wi-Fi can reach first."""

import re
from ipaddress import IPv4Interface

import ifaddr

# By the names of adapters on Linux and macOS, and their descriptions on Windows.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|docker|br-|bridge|veth|virbr|lx[cd]br|podman|vnic)"
    r"|virtual|vpn|tunnel|vmnet|vmenet|vbox|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def network_addresses() -> list[str]:
    found = [
        (_unlikeliness(address, adapter.nice_name, ip.nice_name), str(address.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
        for address in [IPv4Interface((ip.ip, ip.network_prefix))]
        if not (address.is_loopback or address.is_link_local)
    ]
    return list(dict.fromkeys(address for _, address in sorted(found)))


def _unlikeliness(address: IPv4Interface, *names: str) -> tuple[bool, ...]:
    """The strongest sign comes first."""
    return (
        any(map(_VIRTUAL.search, names)) or address.network.num_addresses <= 4,
        address.ip.packed[-1] == 1,  # a host is the router of its virtual machines' network
        not any(map(_WIRELESS.search, names)),
        not str(address).startswith("192.168."),  # what home routers give out
    )
