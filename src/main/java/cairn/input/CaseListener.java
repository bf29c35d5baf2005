package cairn.input;

/** Is notified of each value and line end that a {@link CaseInput} reads. */
public interface CaseListener {
    /**
     * Called once a value is in its slot. {@code atMost} is the upper bound from other values, or
     * {@link Long#MAX_VALUE}.
     */
    void value(Slot slot, long atMost);

    default void endLine() {}
}
