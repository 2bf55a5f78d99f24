// Fetches one of the page's WebAssembly programs. Its file holds it packed with brotli, so that it is small from
// any host. A host that serves the .br copy as an encoding has the browser unpack it. From any other, this does.

import startDecoder, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";

/**
 * Gives a response that WebAssembly can compile as it arrives.
 * @param {string} address from the site's root
 * @param {{root?: string} & RequestInit} options `root` leads there from the page or worker that asks
 */
export async function fetchProgram(address, { root = "", ...request } = {}) {
  const response = await download(root + address, request);
  if (await isPacked(response.clone())) {
    const decoder = await download(root + BROTLI_DECODER, request);
    await startDecoder({ module_or_path: asProgram(decoder.body?.pipeThrough(new DecompressionStream("gzip"))) });
    return asProgram(response.body?.pipeThrough(unpacker()));
  }
  // Given the very response, a browser can reuse what it compiled on an earlier visit.
  const typed = response.headers.get("Content-Type") === "application/wasm";
  return typed ? response : asProgram(response.body);
}

/**
 * @param {string} address
 * @param {RequestInit} request
 */
async function download(address, request) {
  const response = await fetch(address, request);
  if (!response.ok) throw new Error(`Downloading ${address} gave HTTP ${response.status}.`);
  return response;
}

/**
 * WebAssembly begins with a zero byte, and our brotli never does. The headers cannot tell,
 * since a host may compress the packed file once more.
 * @param {Response} copy
 */
async function isPacked(copy) {
  const reader = copy.body?.getReader();
  const first = await reader?.read();
  reader?.cancel().catch(() => {}); // a failed download is reported by whoever reads the original
  return Boolean(first?.value?.[0]);
}

/** @param {ReadableStream | null | undefined} bytes */
const asProgram = (bytes) => new Response(bytes, { headers: { "Content-Type": "application/wasm" } });

/** @returns {TransformStream<Uint8Array, Uint8Array>} */
function unpacker() {
  const decoder = new DecompressStream();
  return new TransformStream({
    transform(packed, unpacked) {
      for (let rest = packed, more = true; more; ) {
        const result = decoder.decompress(rest, 1 << 18);
        const bytes = result.buf;
        if (bytes.length > 0) unpacked.enqueue(bytes);
        rest = rest.subarray(result.input_offset);
        more = result.code === BrotliStreamResultCode.NeedsMoreOutput;
        result.free();
      }
    },
    flush: () => decoder.free(),
  });
}
