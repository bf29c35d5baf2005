package cairn.draw;

/**
 * A test that can be drawn without knowing any answer.
 *
 * @param formerName what an earlier release called it, which still names it and seeds its dice
 */
public record PlannedTest(String name, String purpose, Steering steering, String formerName) {
    PlannedTest(String name, String purpose, Steering steering) {
        this(name, purpose, steering, name);
    }

    /** The same shapes at a size that takes little room. */
    public PlannedTest smaller() {
        Steering same = steering.copy();
        same.mostValues = Drawer.MOST_VALUES / 20;
        return new PlannedTest(name, purpose.replace("the largest sizes", "large sizes"), same, formerName);
    }
}
