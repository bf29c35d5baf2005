package cairn.input;

import cairn.api.Kind;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.support.message.Phrases;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tracks how far reading has come in a counted sequence, such as a row or the edges of a graph, as in "2 of 3 edges". */
public final class ItemCursor {
    /** What the items are. Messages use the names as nouns. */
    public enum Type {
        /** Values of one variable. */
        VALUES,
        /** Rows of a grid. */
        ROWS,
        /** Two vertices each, and perhaps further values. */
        EDGES,
        /** The parent of each vertex but the first. */
        PARENTS,
        /** Two coordinates each. */
        POINTS,
        /** Whatever the format reads for each. */
        ITEMS
    }

    public final Type type;

    /** The variable whose values, rows, edges or parents these are, or null for other items. */
    public final @Nullable Slot slot;
    /** For points, the y coordinate; {@link #slot} is then the x coordinate. */
    public final @Nullable Slot ySlot;

    /** The variable that gave the length. */
    public final Variable count;

    public final int length;
    public final Set<Trait> traits;

    /** The enclosing run, if this one is inside one of its items. */
    public final @Nullable ItemCursor outer;

    private int index;

    /** A run that starts at the input's position. {@code slots} are {@link #slot} and {@link #ySlot}, if it has them. */
    ItemCursor(CaseInput in, Type type, Variable count, Set<Trait> traits, Slot... slots) {
        this.type = type;
        this.slot = slots.length > 0 ? slots[0] : null;
        this.ySlot = slots.length > 1 ? slots[1] : null;
        this.count = count;
        this.length = in.values.length(count);
        this.traits = traits;
        this.outer = in.run();
    }

    /** The item being read, from 0. */
    public int index() {
        return index;
    }

    void advance(int items) {
        index += items;
    }

    /** The items left in this run and the enclosing ones, if all inner runs have the same length. */
    public long remaining() {
        return length - index + (outer == null ? 0 : (outer.remaining() - 1) * length);
    }

    /** The position for a message, as in "2 of 3 edges". */
    String progress() {
        String plural = type.name().toLowerCase(Locale.ROOT);
        return index + " of " + Phrases.count(length, plural.substring(0, plural.length() - 1));
    }

    /** The source of the length for a message, as in " (n is 3)". */
    String reason() {
        return count.kind() instanceof Kind.Constant ? "" : " (" + count + " is " + length + ")";
    }
}
