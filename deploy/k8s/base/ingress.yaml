apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: tripdesk
  annotations:
    # Events must pass as they come, and a WebSocket may be quiet for a long time.
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-body-size: 200m
spec:
  ingressClassName: nginx
  tls:
    - hosts: [tripdesk.example.com]
      secretName: tripdesk-tls
  rules:
    - host: tripdesk.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: gateway, port: {name: http}}
