/** Counts the positions that a search visits, and never lets the count pass the budget. */
export class NodeMeter {
  nodes = 0;
  budget = 0;
  /** Once set, the values of the search under way mean nothing. */
  overrun = false;

  start(budget: number): void {
    if (!Number.isSafeInteger(budget) || budget < 1) {
      throw new RangeError(`The node budget must be a whole number of at least 1, not ${budget}.`);
    }
    this.nodes = 0;
    this.budget = budget;
    this.overrun = false;
  }

  /** False if the budget is spent: the caller must then leave its position unexamined. */
  visit(): boolean {
    if (this.nodes < this.budget) {
      this.nodes++;
      return true;
    }
    this.overrun = true;
    return false;
  }
}
