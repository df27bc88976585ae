// Asks a worker, one request at a time, and replaces it if it takes too long.

import type { Calls, Reply, Request } from "./protocol.js";

declare const WORKER_SOURCE: string;

/** The seconds that a request may take, beside any time to think. */
export const PATIENCE = 5;

const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Client {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();
  private abandon?: (error: Error) => void;

  constructor(
    private readonly wasm: WebAssembly.Module,
    private readonly seconds = PATIENCE,
  ) {}

  ask<Call extends keyof Calls>(call: Call, ...parameters: Parameters<Calls[Call]>): Promise<ReturnType<Calls[Call]>> {
    const answer = this.queue.then(() => this.send({ call, parameters }));
    this.queue = answer.catch(() => undefined);
    return answer as Promise<ReturnType<Calls[Call]>>;
  }

  /** Ends the request that is being worked on, if there is one. */
  interrupt(cause = "it was interrupted"): void {
    if (!this.abandon) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon(new Error(cause));
  }

  private async send(request: Request): Promise<unknown> {
    const worker = (this.worker ??= this.start());
    const late = (): void => this.interrupt(`the variant took more than ${this.seconds} seconds, and was stopped`);
    const timer = setTimeout(late, this.seconds * 1000);
    try {
      return await new Promise((resolve, reject) => {
        this.abandon = reject;
        worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          if ("value" in data) resolve(data.value);
          else if (data.crash) this.interrupt("the variant took too much memory, and was stopped");
          else reject(new Error(data.error));
        };
        worker.postMessage(request);
      });
    } finally {
      this.abandon = undefined;
      clearTimeout(timer);
    }
  }

  private start(): Worker {
    const worker = new Worker(script);
    worker.postMessage({ wasm: this.wasm } satisfies Request);
    return worker;
  }
}
