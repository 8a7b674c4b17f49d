"""Whether a phone can reach the page, and use it."""

import ifaddr
import pytest

from assistant.frontends.web.addresses import network_addresses

OTHERS = [
    ("tun0", "192.168.200.6/24"),
    ("utun4", "10.8.0.2/32"),
    ("Office", "192.168.7.9/32"),
    ("tailscale0", "100.90.1.2/10"),
    ("docker0", "172.17.0.1/16"),
    ("virbr0", "192.168.122.1/24"),
    ("bridge100", "192.168.64.1/24"),
    ("enp9s0", "192.168.56.1/24"),
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
    ("Hyper-V Virtual Ethernet Adapter", "172.29.80.1/20"),
    ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1/24"),
    ("TAP-Windows Adapter V9", "192.168.255.6/24"),
    ("WireGuard Tunnel", "192.168.2.2/24"),
    ("Realtek PCIe GbE Family Controller", "192.168.0.5/24"),
]


def adapter(name, network):
    address, prefix = network.split("/")
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, int(prefix), name)])


@pytest.mark.parametrize("name", ["wlp3s0", "en0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
@pytest.mark.parametrize("network", ["192.168.1.23/24", "10.0.0.23/24", "172.20.10.2/28"])
def test_the_wifi_comes_before_any_vpn_or_virtual_machine(monkeypatch, name, network):
    unusable = [("lo", "127.0.0.1/8"), ("wlan1", "169.254.3.3/16")]
    adapters = [adapter(*each) for each in (*unusable, *OTHERS, (name, network))]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    wifi, cable, *others = network_addresses()
    assert (wifi, cable) == (network.partition("/")[0], "192.168.0.5")
    assert set(others) == {each.partition("/")[0] for _, each in OTHERS[:-1]}


def test_a_phone_on_ios_15_can_tap(serve, windows):
    phone = windows.phone(serve(None, ""))
    phone.page.evaluate("delete AbortSignal.timeout; delete AbortSignal.any")
    phone.tap("Egg of Gungyria")
    phone.shows("Who is playing")
