package cairn.formats.dmoj;

import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.support.io.NaturalOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the cases in an archive by regular expressions, as DMOJ does if {@code init.yml} lists none. */
final class CasePatterns {
    /** DMOJ's usual pattern, for the side "in" or "out". */
    private static final String USUAL =
            "^(?=.*?\\.SIDE|SIDE).*?(?:(?:^|\\W)(?P<batch>\\d+)[^\\d\\s]+)?(?P<case>\\d+)[^\\d\\s]*$";

    /** A pattern may look at this many characters in all, since some backtrack for years. */
    private static final int MAX_STEPS = 100_000_000;

    /** DMOJ puts words before numbers. */
    private static final Comparator<String> ORDER =
            Comparator.<String, Boolean>comparing(StringUtils::isNumeric).thenComparing(NaturalOrder::compare);

    private final PackageRoot root;

    /** The files of each case, by batch and by case. A case in no batch has its own number as the batch, and "" as the case. */
    private final SortedMap<String, SortedMap<String, Map<String, Object>>> found = new TreeMap<>(ORDER);

    private int steps;

    CasePatterns(PackageRoot root) {
        this.root = root;
    }

    /** The cases and batches, as {@code test_cases} would list them. {@code settings} is what that key holds instead. */
    List<YamlMap> cases(YamlMap settings, List<String> files) {
        for (String side : List.of("in", "out")) {
            String key = side + "put_format";
            try {
                match(side, settings.text(key, USUAL.replace("SIDE", side)), files);
            } catch (IllegalArgumentException | StackOverflowError e) {
                throw root.error(
                        "in init.yml, " + key + " must be a simple regular expression with a group named case");
            }
        }
        List<String> points = settings.texts("case_points");
        if (!points.isEmpty() && points.size() < found.size()) {
            throw root.error("in init.yml, case_points must have " + found.size() + " numbers");
        }
        List<YamlMap> cases = new ArrayList<>();
        for (Map<String, Map<String, Object>> batch : found.values()) {
            Map<String, Object> entry = new HashMap<>(
                    batch.size() == 1 && batch.containsKey("")
                            ? batch.get("")
                            : Map.of("batched", List.copyOf(batch.values())));
            if (!points.isEmpty()) {
                entry.put("points", points.get(cases.size()));
            }
            cases.add(new YamlMap(root, "the cases of init.yml", entry));
        }
        return cases;
    }

    private void match(String side, String python, List<String> files) {
        Pattern pattern = Pattern.compile(python.replace("(?P<", "(?<"), Pattern.CASE_INSENSITIVE);
        for (String file : files) {
            Matcher name = pattern.matcher(new Metered(file));
            if (name.lookingAt()) {
                String batch = python.contains("(?P<batch>") ? name.group("batch") : null;
                String number = Optional.ofNullable(name.group("case")).orElseThrow(IllegalArgumentException::new);
                found.computeIfAbsent(unpadded(batch == null ? number : batch), any -> new TreeMap<>(ORDER))
                        .computeIfAbsent(batch == null ? "" : unpadded(number), any -> new HashMap<>())
                        .put(side, file);
            }
        }
    }

    private static String unpadded(String number) {
        return number.replaceFirst("^0+(?=[0-9]+$)", "");
    }

    /** A file's name that counts the characters which a pattern looks at. */
    private final class Metered implements CharSequence {
        private final String text;

        Metered(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++steps > MAX_STEPS) {
                throw new IllegalArgumentException();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
