package cairn.input.scan;

/** A position in a file: line and column in characters, both from 1, and the offset in bytes. */
public record Place(long line, long column, long offset) {}
