/** Reads server-sent events from a POST, which the browser's EventSource cannot make. */

/**
 * @param {ReadableStream<BufferSource>} body
 * @returns {AsyncGenerator<{name: string, data: any}>}
 */
export async function* serverEvents(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unfinished + chunk.value).split(/\r?\n\r?\n/);
    unfinished = blocks.pop() ?? "";
    for (const block of blocks) {
      const [data, [name = "message"]] = [field(block, "data"), field(block, "event")];
      if (data.length) yield { name, data: JSON.parse(data.join("\n")) };
    }
  }
}

/**
 * @param {string} block
 * @param {string} name
 */
function field(block, name) {
  const lines = block.split(/\r?\n/).filter((line) => line.startsWith(`${name}:`));
  return lines.map((line) => line.slice(name.length + 1).trimStart());
}
