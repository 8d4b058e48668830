/** Preloaded into a peer, to apply the garbage collector settings of Errand's worker. */
import { configureGarbageCollector } from "../../../apps/worker/src/configure-garbage-collector.ts";

configureGarbageCollector();
