package cairn.generators;

/** One box of Stone Game. */
record Box(long size, long stones) {}
