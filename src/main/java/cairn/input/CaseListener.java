package cairn.input;

/** Is notified of each value and line end that a {@link CaseInput} reads. */
public interface CaseListener {
    /** Called once a slot has its value. {@code atMost} is the bound from other values, or Long.MAX_VALUE. */
    void value(Slot slot, long atMost);

    default void endLine() {}
}
