/** What runs on a worker's thread. Its first message is the module, and the rest are requests. */

import { CALLS } from "./calls.js";
import { init } from "./init.js";
import { packed, packedFailure, type Reply, type Request, unpacked } from "./messages.js";
import { fromNode, isNode } from "./node.js";
import type { Progress } from "./options.js";

type Send = (reply: Reply) => void;

function perform({ name, inputs, options, wantsProgress }: Request, send: Send): unknown {
  const call = CALLS[name as keyof typeof CALLS] as (...inputs: unknown[]) => unknown;
  const relays = {
    progress: wantsProgress ? (progress: Progress) => send({ progress }) : null,
    ...(name.startsWith("encode") && { warn: (loss: string) => send({ loss }) }),
  };
  return packed(call(...inputs.map(unpacked), { ...(unpacked(options) as object), ...relays }));
}

function listener(send: Send): (message: WebAssembly.Module | Request) => Promise<void> {
  let module: WebAssembly.Module | undefined;
  return async (message) => {
    if (!module) {
      module = message;
      return;
    }
    try {
      await init(module);
      send({ result: perform(message as Request, send) });
    } catch (error) {
      send({ failure: packedFailure(error) });
    }
  };
}

if (isNode && typeof self === "undefined") {
  fromNode("worker_threads").then(({ parentPort }) => {
    parentPort.on(
      "message",
      listener((reply) => parentPort.postMessage(reply)),
    );
  });
} else {
  const listen = listener((reply) => self.postMessage(reply));
  self.onmessage = (event) => listen(event.data);
}
