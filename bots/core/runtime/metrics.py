"""What an operator can watch, in Prometheus's terms."""

from collections.abc import Iterable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5, 10, 30, 120)
_CAUSES = ("flood", "banned", "busy", "database", "delivery", "bug")


class Metrics:
    def __init__(self, platforms: Iterable[str] = ()) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        by_platform = ["platform"]
        self.presses = Counter("barpoint_presses", "Button presses", by_platform, registry=registry)
        self.commands = Counter("barpoint_commands", "Commands", by_platform, registry=registry)
        self.failures = Counter(
            "barpoint_failures", "Events that could not be served", ["cause"], registry=registry
        )
        self.rate_limits = Counter(
            "barpoint_rate_limited", "Answers of 429", by_platform, registry=registry
        )
        self.board_latency = Histogram(
            "barpoint_board_latency_seconds",
            "From a saved change to its delivered board",
            by_platform,
            buckets=_SECONDS,
            registry=registry,
        )
        self.queue_depth = Gauge(
            "barpoint_queue_depth", "Work waiting or in hand", ["queue"], registry=registry
        )
        # Every series starts at 0, or Prometheus's `rate` would miss its first event.
        for platform in platforms:
            for metric in (self.presses, self.commands, self.rate_limits, self.board_latency):
                metric.labels(platform)
        for cause in _CAUSES:
            self.failures.labels(cause)
