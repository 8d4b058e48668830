import type { RedisConnection } from "./connect.ts";
import { mapRedisErrors } from "./errors.ts";

/** Maximum delay before an idle channel is unsubscribed, so that UNSUBSCRIBE never delays a reply. */
const UNSUBSCRIBE_DELAY_MS = 1000;

/** `null` means that messages may have been missed, so the listener should read the state again. */
export type ChannelListener = (message: string | null) => void;

export interface Channels {
  /** Resolves with an unsubscribe function once Redis has confirmed, so that a later read misses no message. */
  listen(channel: string, listener: ChannelListener): Promise<() => void>;
}

/** Shares one subscriber connection among all listeners of a process. */
export function openChannels(subscriber: RedisConnection, prefix: string): Channels {
  const channels = new Map<string, { listeners: Set<ChannelListener>; subscribed: Promise<unknown> }>();
  const idleChannels = new Set<string>();
  const notifyListeners = (channel: string, message: string | null) => {
    for (const listener of channels.get(channel)?.listeners ?? []) listener(message);
  };
  const subscribe = (channel: string) => mapRedisErrors(subscriber.subscribe(channel));

  function unsubscribe(channel: string): void {
    channels.delete(channel);
    idleChannels.delete(channel);
    subscriber.unsubscribe(channel).catch(() => {
      // After a reconnect, ioredis resubscribes to every channel whose UNSUBSCRIBE failed.
      if (subscriber.status !== "end" && !channels.has(channel)) scheduleUnsubscribe(channel);
    });
  }

  function scheduleUnsubscribe(channel: string): void {
    if (idleChannels.size === 0) setTimeout(() => idleChannels.forEach(unsubscribe), UNSUBSCRIBE_DELAY_MS).unref();
    idleChannels.add(channel);
  }

  subscriber.on("message", notifyListeners);
  subscriber.on("ready", () => {
    for (const channel of channels.keys()) {
      // A failure here is another disconnection, and the next `ready` tries again.
      subscribe(channel).then(
        () => notifyListeners(channel, null),
        () => {},
      );
    }
  });

  return {
    async listen(name, listener) {
      const channel = prefix + name;
      const entry = channels.get(channel) ?? { listeners: new Set(), subscribed: subscribe(channel) };
      channels.set(channel, entry);
      idleChannels.delete(channel);
      entry.listeners.add(listener);
      try {
        await entry.subscribed;
      } catch (error) {
        if (channels.get(channel) === entry) unsubscribe(channel);
        throw error;
      }
      return () => {
        if (entry.listeners.delete(listener) && entry.listeners.size === 0) scheduleUnsubscribe(channel);
      };
    },
  };
}
