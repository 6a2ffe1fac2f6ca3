/* global SwaggerUIBundle */
const domNode = document.getElementById("swagger-ui");

SwaggerUIBundle({
  domNode,
  url: domNode.dataset.url,
  deepLinking: true,
  // The default sends the document to a validator on another host.
  validatorUrl: null,
  // Requests act as whoever Authorize names, never as the web app's session.
  requestInterceptor: (request) => Object.assign(request, { credentials: "omit" }),
});
