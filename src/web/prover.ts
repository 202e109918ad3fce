// A worker that proves one level, so that the page never waits.
import { Plumbline } from './plumbline.js';

export interface Order {
  module: WebAssembly.Module;
  level: string;
}

onmessage = ({ data }: MessageEvent<Order>) => {
  Plumbline.load(data.module)
    .then((plumbline) => postMessage(plumbline.level(data.level).start().solve()))
    .catch(() => postMessage(null));
};
