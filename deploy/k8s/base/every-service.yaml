# What the five Deployments have in common. kustomization.yaml merges it into each.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {tier: service}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Longer than TRIPDESK_DRAIN_SECONDS and TRIPDESK_SHUTDOWN_SECONDS together.
      terminationGracePeriodSeconds: 100
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {tier: service}
          matchLabelKeys: [app]
      containers:
        - name: service
          ports: [{name: http, containerPort: 8000}]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          # Twenty minutes, for a first start that downloads models or loads the demo.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 600
          # Liveness asks nothing of the stores: restarting a pod would not bring one back.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 3
          volumeMounts:
            - {name: public-keys, mountPath: /secrets/public, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: public-keys
          secret: {secretName: tripdesk-public}
        - name: tmp
          emptyDir: {sizeLimit: 2Gi}
