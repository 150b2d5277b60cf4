// Which of a terrain's square chunks were written, for any number of readers that each keep their own place.

export const CHUNK_SHIFT = 6;
export const CHUNK_PX: number = 1 << CHUNK_SHIFT;

export class ChunkChanges {
  readonly chunksWide: number;
  /** Writes are stamped with it. A reader moves it on, and so tells later writes from those that it has seen. */
  epoch = 1;
  lastWriteEpoch = 1;
  readonly chunkEpochs: Uint32Array;
  /** For each row of chunks. */
  readonly bandEpochs: Uint32Array;

  constructor(chunksWide: number, chunksHigh: number) {
    this.chunksWide = chunksWide;
    this.chunkEpochs = new Uint32Array(chunksWide * chunksHigh).fill(1);
    this.bandEpochs = new Uint32Array(chunksHigh).fill(1);
  }

  stamp(column: number, band: number): void {
    this.chunkEpochs[band * this.chunksWide + column] = this.bandEpochs[band] = this.lastWriteEpoch = this.epoch;
  }
}

/** One reader's place. At first every chunk is new to it. */
export class ChunkReader {
  private readonly changes: ChunkChanges;
  private since = 0;

  constructor(changes: ChunkChanges) {
    this.changes = changes;
  }

  /** Visits the chunks written since the last call, by rising index. */
  take(visit: (chunk: number) => void): void {
    const { since } = this;
    const { chunkEpochs, bandEpochs, chunksWide, lastWriteEpoch } = this.changes;
    if (lastWriteEpoch < since) return;
    this.skip();
    for (let band = 0; band < bandEpochs.length; band++) {
      if (bandEpochs[band] < since) continue;
      for (let chunk = band * chunksWide, end = chunk + chunksWide; chunk < end; chunk++) {
        if (chunkEpochs[chunk] >= since) visit(chunk);
      }
    }
  }

  /** Passes over all that was written so far. */
  skip(): void {
    this.since = ++this.changes.epoch;
  }
}
