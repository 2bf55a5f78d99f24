/** What the page tells the engine. See Msg in internal/ui/message.go. */
interface Message {
  type: string;
  arg?: string | undefined;
  value?: string | undefined;
  /** A file, in base 64. */
  bytes?: string;
  status?: number;
  /** Another of its kind follows at once. */
  more?: boolean;
}

/** What the engine asks of the page. See Effect in internal/ui/host.go. */
interface Effect {
  type: string;
  arg?: string;
  value?: string;
  delay?: number;
  name?: string;
}

/** A part of a slide. See Shape in internal/picture/slide.go. */
interface Shape {
  x: number;
  y: number;
  w: number;
  h: number;
  colour: string;
  radius?: number;
  text?: string;
  font?: string;
}

/** See DrawnPane in internal/ui/page.go. */
interface Pane {
  id: string;
  html: string;
  ready?: boolean;
}

interface Output {
  panes: Pane[] | null;
  effects: Effect[] | null;
  ahead?: Pane[];
  ignored?: boolean;
}

/** Sends a message, and reports whether the engine acted on it. */
type Send = (message: Message) => boolean;

/** Set by the Go program once it runs. */
declare var agentpadEngine: ((message: string) => void) | undefined;

/** The Go program calls it once for each message. */
declare var agentpadAnswer: (response: string) => void;

/** The address of the engine's second part, filled in by internal/build/page. */
declare const ENGINE_REST: string;

/** It answers with a promise only if it has to wait for a download, or pauses in long work. */
type Engine = (message: string) => string | Promise<string>;

/** Set by the sandbox's Go program once it runs. */
declare var agentpadInterpreter: ((request: string) => string) | undefined;

/** The interpreter's response, or else the bound that the code passed. */
interface CodeAnswer {
  response?: string | undefined;
  passed?: string;
}

/** The addresses of wasm/sandbox and of its worker, and its limit on time, filled in by internal/build/page. */
declare const SANDBOX_WORKER: string;
declare const SANDBOX_PROGRAM: string;
declare const SANDBOX_SECONDS: number;

/** The address of web/models/worker.js, filled in by internal/build/page. */
declare const MODELS_SCRIPT: string;

/** The address of the gzipped WebAssembly that unpacks brotli, filled in likewise. */
declare const BROTLI_DECODER: string;

/** Defined by Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  exited: boolean;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Where Go prints. Defined by wasm_exec.js too. */
declare const fs: { writeSync(file: number, bytes: Uint8Array): number };

declare module "go-wasm-exec";

/** What the engine can tell the editor widget. */
type EditorCommands = Record<string, (value: string) => void>;
type MountEditor = (host: HTMLElement, send: Send) => EditorCommands;
