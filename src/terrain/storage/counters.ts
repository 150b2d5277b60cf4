// The indexes in a grid's `counters`.

/** Whether the flow has anything to do: 0, or one of the two values below. */
export const ANY_AWAKE = 0;
export const CHANGED_FROM_OUTSIDE = 1;
export const CHANGED_BY_FLOW = 2;
export const ANY_CUT = 1;
/** How many steps the flow has taken, from which it draws its chances. */
export const FLOW_STEPS = 2;
/** The chunk at which the search of cuts goes on, and how many clumps it has reached from there. */
export const NEXT_CUT = 3;
export const SEARCHED = 4;
export const SYSTEMS_RUN = 5;
/** How many steps the flow has taken since anything else changed the terrain. */
export const UNDISTURBED = 6;
export const COUNTERS = 7;
