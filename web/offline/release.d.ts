/** Filled in by internal/build/page. Both records map an address to its integrity digest. */
declare const RELEASE: { id: string; assets: Record<string, string>; onDemand: Record<string, string> };
