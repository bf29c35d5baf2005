package cairn.formats.read;

import cairn.api.Aggregation;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Scores tests by the names of their files, as HUSTOJ does. */
public final class HustojPoints {
    public static final String TIME_NOTE =
            "HUSTOJ applies the time limit to all tests together unless OJ_TIME_LIMIT_TO_TOTAL=0.";

    private static final Pattern POINTS = Pattern.compile("^[^\\[]+\\[([0-9]{1,6})");
    private static final int USUAL_POINTS = 10;
    private static final BigDecimal FULL = BigDecimal.valueOf(100);

    private HustojPoints() {}

    /**
     * Without points in any name, the tests share 100 equally. Otherwise those whose names agree up to the first dot earn the sum of
     * their points or nothing, and a total above 100 is scaled down to it.
     */
    public static void declare(PackageReader reader, Map<String, String> filesByTest) {
        if (filesByTest.values().stream().noneMatch(POINTS.asPredicate())) {
            Group all = Group.ofTests("tests", Aggregation.SUM, FULL, filesByTest.keySet());
            ScoreImport.declare(reader, filesByTest.isEmpty() ? List.of() : List.of(all));
            return;
        }
        Map<String, List<Part>> byPrefix = new LinkedHashMap<>();
        filesByTest.forEach((test, file) -> {
            Matcher stated = POINTS.matcher(file);
            BigDecimal points = BigDecimal.valueOf(stated.find() ? Integer.parseInt(stated.group(1)) : USUAL_POINTS);
            byPrefix.computeIfAbsent(file.split("[.]", -1)[0], prefix -> new ArrayList<>())
                    .add(new Part.Test(test, points));
        });
        List<Group> groups = Lists.map(byPrefix.entrySet(), group -> {
            Group sum = Group.of(group.getKey().replaceFirst("\\[.*", ""), Aggregation.SUM, group.getValue());
            return Group.ofTests(sum.name(), Aggregation.MIN, sum.points(), sum.testNames());
        });
        Group root = Group.of("", Aggregation.SUM, groups);
        ScoreImport.declare(reader, root.scaledTo(root.points().min(FULL)).children());
    }
}
