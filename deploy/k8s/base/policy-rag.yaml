apiVersion: apps/v1
kind: Deployment
metadata:
  name: policy-rag
spec:
  selector:
    matchLabels: {app: policy-rag}
  template:
    metadata:
      labels: {app: policy-rag}
    spec:
      containers:
        - name: service
          image: tripdesk/policy-rag
          env:
            - {name: TRIPDESK_SECRETS_DIR, value: /secrets/policy}
          envFrom:
            - configMapRef: {name: tripdesk}
            - secretRef: {name: tripdesk-outside, optional: true}
          resources:
            requests: {cpu: "1", memory: 1536Mi}
            limits: {memory: 4Gi}
          volumeMounts:
            - {name: secrets, mountPath: /secrets/policy, readOnly: true}
            - {name: models, mountPath: /models}
      volumes:
        - name: secrets
          secret: {secretName: tripdesk-policy, defaultMode: 0440}
        # Each new pod downloads the models. A ReadWriteMany claim here would keep them.
        - name: models
          emptyDir: {sizeLimit: 8Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: policy-rag
spec:
  # Headless: callers see every pod, and choose one for each request.
  clusterIP: None
  selector: {app: policy-rag}
  ports: [{name: http, port: 8000}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: policy-rag
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: policy-rag}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: policy-rag
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: policy-rag}
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
  behavior:
    # Starting takes a burst of processor time, which must not start yet another replica.
    scaleUp: {stabilizationWindowSeconds: 180}
    scaleDown: {stabilizationWindowSeconds: 900}
