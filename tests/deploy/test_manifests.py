"""What must stay true of the deployment files. `deploy/k8s/check` asks a real API server."""

import importlib
import re
from pathlib import Path

import pytest
import yaml

from deploy import requirements
from tripdesk_shared.settings import ServiceSettings

ROOT = Path(__file__).parents[2]
K8S = ROOT / "deploy" / "k8s"
SERVICES = ("gateway", "agent", "booking", "policy-rag", "planner")
COMPOSE = yaml.safe_load((ROOT / "deploy" / "docker-compose.yml").read_text())["services"]
OBJECTS = [o for path in K8S.rglob("*.yaml") for o in yaml.safe_load_all(path.read_text())]


def named(kind):
    return {o["metadata"]["name"]: o for o in OBJECTS if o["kind"] == kind}


def pod(name, kind="Deployment"):
    return named(kind)[name]["spec"]["template"]["spec"]


def short(service):
    return service.removesuffix("-rag")


def test_only_policy_rags_image_gets_torch_and_no_image_gets_test_tools(tmp_path):
    requirements.write(ROOT, lists := tmp_path / "lists")
    assert [s for s in (*SERVICES, "cli") if (lists / f"{s}.torch").read_text()] == ["policy-rag"]
    for service in SERVICES:
        wanted = (lists / f"{service}.txt").read_text()
        assert "fastapi" in wanted and "pytest" not in wanted
        assert ("langgraph" in wanted) == (service == "agent")


def test_compose_publishes_only_the_gateway_and_names_no_container():
    assert [name for name, service in COMPOSE.items() if "ports" in service] == ["gateway"]
    assert not any("container_name" in service for service in COMPOSE.values())


def test_every_outside_image_is_pinned_and_the_same_in_compose_and_kubernetes():
    for name, kind in (
        ("postgres", "StatefulSet"),
        ("redis", "Deployment"),
        ("qdrant", "StatefulSet"),
    ):
        [image] = re.fullmatch(r"\$\{\w+:-(\S+:v?\d+\.\d+\S*)\}", COMPOSE[name]["image"]).groups()
        assert pod(name, kind)["containers"][0]["image"].startswith(image)


@pytest.mark.parametrize("service", SERVICES)
def test_a_service_is_given_no_other_services_secrets(service):
    own = short(service)
    mounts = [mount for mount in COMPOSE[service]["volumes"] if "/secrets" in mount]
    assert mounts == ["public-keys:/secrets/public:ro", f"{own}-secrets:/secrets/{own}:ro"]
    volumes = pod(service)["volumes"] + pod("every-service")["volumes"]
    secrets = {volume["secret"]["secretName"] for volume in volumes if "secret" in volume}
    assert secrets == {f"tripdesk-{own}", "tripdesk-public"}
    assert not named("Secret")


def test_a_stopping_service_is_given_time_to_finish_its_turns():
    needed = ServiceSettings().shutdown_seconds
    assert all(int(COMPOSE[s]["stop_grace_period"].rstrip("s")) > needed for s in SERVICES)
    drain = re.search(r"DRAIN_SECONDS=(\d+)", (K8S / "base" / "kustomization.yaml").read_text())
    assert pod("every-service")["terminationGracePeriodSeconds"] > needed + int(drain[1])


@pytest.mark.parametrize("service", SERVICES)
def test_each_service_is_migrated_budgeted_and_scaled_by_one_hand(service):
    [container] = pod(service)["containers"]
    assert container["name"] == pod("every-service")["containers"][0]["name"]
    assert container["resources"]["requests"].keys() == {"cpu", "memory"}
    assert container["image"] in [c["image"] for c in pod("migrate", "Job")["containers"]]
    assert service in named("PodDisruptionBudget")
    autoscaled = service in named("HorizontalPodAutoscaler")
    assert autoscaled == (service in ("agent", "policy-rag"))
    assert autoscaled != ("replicas" in named("Deployment")[service]["spec"])
    assert (named("Service")[service]["spec"].get("clusterIP") == "None") == (service != "gateway")


def test_a_pod_is_reached_only_by_those_that_call_it():
    policies = named("NetworkPolicy")
    assert policies["deny-all"]["spec"] == {"podSelector": {}, "policyTypes": ["Ingress", "Egress"]}
    for service in SERVICES[1:]:
        [source] = policies[service]["spec"]["ingress"][0]["from"]
        callers = {
            other
            for other in SERVICES
            for path in (ROOT / "services" / other).rglob("*.py")
            if f"settings.{short(service)}_url" in path.read_text()
        }
        assert {*source["podSelector"]["matchExpressions"][0]["values"]} == {"gateway", *callers}


def test_every_variable_in_the_deployment_files_is_a_setting():
    known = {"TRIPDESK_SECRETS_DIR", "TRIPDESK_PUBLISH", "TRIPDESK_DATABASE_URL"}
    for name in map(short, SERVICES):
        kind = getattr(
            importlib.import_module(f"tripdesk_{name}.settings"), f"{name.title()}Settings"
        )
        known |= {f"TRIPDESK_{field.upper()}" for field in kind.model_fields}
    files = [ROOT / "deploy" / "Dockerfile", *(ROOT / "deploy").rglob("*.y*ml")]
    assert {name for f in files for name in re.findall(r"TRIPDESK_\w+", f.read_text())} <= known


def test_a_backup_in_compose_covers_every_database():
    for script in ("backup", "restore"):
        listed = re.search(r"agent [a-z ]+ gateway", (ROOT / "deploy" / script).read_text())
        assert sorted(listed[0].split()) == sorted(map(short, SERVICES))
