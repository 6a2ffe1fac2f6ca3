apiVersion: apps/v1
kind: Deployment
metadata:
  name: planner
spec:
  replicas: 2
  selector:
    matchLabels: {app: planner}
  template:
    metadata:
      labels: {app: planner}
    spec:
      containers:
        - name: service
          image: tripdesk/planner
          env:
            - {name: TRIPDESK_SECRETS_DIR, value: /secrets/planner}
          envFrom:
            - configMapRef: {name: tripdesk}
            - secretRef: {name: tripdesk-outside, optional: true}
          resources:
            requests: {cpu: 200m, memory: 192Mi}
            limits: {memory: 1Gi}
          volumeMounts:
            - {name: secrets, mountPath: /secrets/planner, readOnly: true}
      volumes:
        - name: secrets
          secret: {secretName: tripdesk-planner, defaultMode: 0440}
---
apiVersion: v1
kind: Service
metadata:
  name: planner
spec:
  # Headless: callers see every pod, and choose one for each request.
  clusterIP: None
  selector: {app: planner}
  ports: [{name: http, port: 8000}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: planner
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: planner}
