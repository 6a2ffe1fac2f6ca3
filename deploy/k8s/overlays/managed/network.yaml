apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: managed-stores
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - to:
        # Narrow this to the subnet of your Postgres and Redis.
        - ipBlock: {cidr: 10.0.0.0/8}
      ports: [{port: 5432}, {port: 6432}, {port: 6379}, {port: 6380}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: managed-qdrant
spec:
  podSelector: {matchLabels: {app: policy-rag}}
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock: {cidr: 0.0.0.0/0, except: [169.254.0.0/16]}
      ports: [{port: 6333}]
