apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tripdesk
resources:
  - namespace.yaml
  - gateway.yaml
  - agent.yaml
  - booking.yaml
  - policy-rag.yaml
  - planner.yaml
  - migrate.yaml
  - ingress.yaml
  - network.yaml
patches:
  - path: every-service.yaml
    target: {kind: Deployment}
configMapGenerator:
  - name: tripdesk
    literals:
      - TRIPDESK_AGENT_URL=http://agent:8000
      - TRIPDESK_BOOKING_URL=http://booking:8000
      - TRIPDESK_POLICY_URL=http://policy-rag:8000
      - TRIPDESK_PLANNER_URL=http://planner:8000
      - TRIPDESK_DRAIN_SECONDS=10
      # The ingress controller's addresses. network.yaml lets no other client in.
      - TRIPDESK_TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
