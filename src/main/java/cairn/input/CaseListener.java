package cairn.input;

/** Hears what a {@link CaseInput} reads, whatever its source. */
public interface CaseListener {
    /** A value is in its slot. {@code atMost} is the bound that other values gave it, or {@link Long#MAX_VALUE}. */
    void value(Slot slot, long atMost);

    default void endLine() {}
}
