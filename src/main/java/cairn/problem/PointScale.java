package cairn.problem;

import java.util.Locale;

/** What the number means by which a checker or an interactor gives partial points. */
public enum PointScale {
    /** From 0 to 1. */
    SHARE("a share from 0 to 1"),
    /** From 0 to 100. */
    PERCENT("a percentage"),
    /** From 0 to the points that the test is worth. */
    POINTS("the test's own points"),
    /** Hydro's rule, which only a checker under Hydro's protocol follows. */
    HYDRO("a share up to 1, or else a percentage");

    final String meaning;

    PointScale(String meaning) {
        this.meaning = meaning;
    }

    /** The scale that an option or a spec names. */
    public static PointScale named(String name) {
        if (!name.matches("share|percent|points")) {
            throw new IllegalArgumentException("a checker's scale is share, percent or points, not " + name);
        }
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** The share of a test's points that a number stands for. A test without points is passed by any number above 0. */
    double share(double number, double testPoints) {
        return switch (this) {
            case SHARE -> number;
            case PERCENT -> number / 100;
            case POINTS -> testPoints > 0 ? number / testPoints : Math.signum(number);
            case HYDRO -> number > 1 ? number / 100 : number;
        };
    }
}
