package cairn.draw;

/** A test that can be drawn without knowing any answer. */
public record PlannedTest(String name, String purpose, Steering steering) {

    /** The same shapes at a size that takes little room. */
    public PlannedTest smaller() {
        Steering same = steering.copy();
        same.mostValues = Drawer.MOST_VALUES / 20;
        return new PlannedTest(name, purpose.replace("the largest sizes", "large sizes"), same);
    }
}
