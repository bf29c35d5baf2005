package cairn.problem.scoring;

import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** Arithmetic on points. A quotient keeps far more digits than are ever shown, so three thirds make a whole. */
public final class Points {
    private Points() {}

    public static BigDecimal of(double points) {
        return exact(BigDecimal.valueOf(points));
    }

    /** The number without the error of a division, and without trailing zeros. */
    public static BigDecimal exact(BigDecimal points) {
        return rounded(points, 9);
    }

    /** The decimal places to which a share of these points is shown: two, or as many as they have, unless those never end. */
    public static int places(BigDecimal points) {
        int places = exact(points).scale();
        return places > 2 && places <= 5 ? places : 2;
    }

    public static BigDecimal rounded(BigDecimal points, int places) {
        BigDecimal shortest = points.setScale(places, RoundingMode.HALF_UP).stripTrailingZeros();
        return shortest.setScale(Math.max(0, shortest.scale()), RoundingMode.UNNECESSARY);
    }

    public static BigDecimal divide(BigDecimal points, BigDecimal divisor) {
        return points.divide(divisor, MathContext.DECIMAL128);
    }

    public static BigDecimal sum(List<BigDecimal> points) {
        return points.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** As in "12.5 points". */
    public static String text(BigDecimal points) {
        return points.scale() > 0 ? points.toPlainString() + " points" : Phrases.count(points.longValue(), "point");
    }
}
