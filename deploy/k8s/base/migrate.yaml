# Updates every schema. A service does the same as it starts, under the same lock, so the order
# does not matter; the Job gives a failed migration one place to show.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  backoffLimit: 8
  # A Job cannot be changed, so it has to be gone before the next release is applied.
  ttlSecondsAfterFinished: 300
  template:
    metadata:
      labels: {app: migrate}
    spec:
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile: {type: RuntimeDefault}
      volumes: [{name: tmp, emptyDir: {}}]
      containers:
        - &migrate
          name: gateway
          image: tripdesk/gateway
          args: [migrate]
          envFrom: [{configMapRef: {name: tripdesk}}]
          env:
            - name: TRIPDESK_DATABASE_URL
              valueFrom: {secretKeyRef: {name: tripdesk-gateway, key: TRIPDESK_DATABASE_URL}}
          resources:
            requests: {cpu: 50m, memory: 192Mi}
            limits: {memory: 768Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts: [{name: tmp, mountPath: /tmp}]
        - <<: *migrate
          name: agent
          image: tripdesk/agent
          env:
            - name: TRIPDESK_DATABASE_URL
              valueFrom: {secretKeyRef: {name: tripdesk-agent, key: TRIPDESK_DATABASE_URL}}
        - <<: *migrate
          name: booking
          image: tripdesk/booking
          env:
            - name: TRIPDESK_DATABASE_URL
              valueFrom: {secretKeyRef: {name: tripdesk-booking, key: TRIPDESK_DATABASE_URL}}
        - <<: *migrate
          name: policy-rag
          image: tripdesk/policy-rag
          env:
            - name: TRIPDESK_DATABASE_URL
              valueFrom: {secretKeyRef: {name: tripdesk-policy, key: TRIPDESK_DATABASE_URL}}
        - <<: *migrate
          name: planner
          image: tripdesk/planner
          env:
            - name: TRIPDESK_DATABASE_URL
              valueFrom: {secretKeyRef: {name: tripdesk-planner, key: TRIPDESK_DATABASE_URL}}
