"""A service as a real process: its signals, its log and its traces."""

import json
import time

import httpx
from fastapi import FastAPI, Request
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from websockets.sync.client import connect

from tests.shared.sample import as_process
from tests.support.serving import serve, wait_until


def test_on_sigterm_readiness_fails_and_a_stream_runs_to_its_end(tmp_path):
    with (
        as_process(tmp_path, TRIPDESK_DRAIN_SECONDS="2") as (process, url),
        httpx.Client(base_url=url, timeout=60) as http,
        http.stream("GET", "/stream", params={"until": tmp_path / "go"}) as stream,
    ):
        lines = stream.iter_lines()
        assert next(lines) == "data: first"
        process.terminate()

        def unready():
            try:
                return http.get("/readyz").status_code == 503
            except httpx.TransportError:  # On a slow machine the port has closed by now.
                return True

        wait_until(unready)
        wait_until(lambda: "Waiting for connections" in (tmp_path / "log").read_text())
        time.sleep(0.6)  # Longer than sse-starlette takes to notice a signal.
        (tmp_path / "go").touch()
        assert "data: last" in list(lines)
        process.wait(60)


def test_logs_and_traces_follow_a_request_and_hold_none_of_its_words(tmp_path):
    collector, exports = FastAPI(), []

    @collector.post("/v1/traces")
    async def collect(request: Request) -> None:
        exports.append(await request.body())

    with (
        serve(collector) as endpoint,
        as_process(tmp_path, OTEL_EXPORTER_OTLP_ENDPOINT=endpoint) as (process, url),
    ):
        headers = {"X-Request-ID": "request-1234"}
        httpx.get(f"{url}/relay/broken/zanzibar?q=zanzibar", headers=headers, timeout=60)
        with connect(f"ws{url.removeprefix('http')}/socket?token=zanzibar", open_timeout=60):
            pass
        process.terminate()
        process.wait(60)

    log = (tmp_path / "log").read_text()
    lines = [json.loads(line) for line in log.splitlines()]
    [failure] = [line["exc_info"] for line in lines if line["level"] == "ERROR"]
    assert "RuntimeError" in failure and "ValueError" in failure and "sample.py" in failure
    assert [line["route"] for line in lines if line["request_id"] == "request-1234"] == [
        "/relay/{path:path}"
    ]
    assert "zanzibar" not in log

    spans = {
        span.name: span
        for export in exports
        for resource in ExportTraceServiceRequest.FromString(export).resource_spans
        for scope in resource.scope_spans
        for span in scope.spans
    }
    assert spans["GET /relay/{path}"].trace_id == spans["GET /broken/{words}"].trace_id
    assert "request-1234" in str(spans["GET /relay/{path}"].attributes)
    assert "GET /healthz" not in spans
    assert b"zanzibar" not in b"".join(exports)
