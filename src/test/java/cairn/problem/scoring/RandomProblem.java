package cairn.problem.scoring;

import static cairn.Fixtures.write;

import cairn.api.Aggregation;
import cairn.support.Lists;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A small scored problem, drawn from a seed. The test {@code tK} holds the number K, and its answer is 2K. Where the
 * problem has a partial checker, -2K earns half of the test.
 */
public record RandomProblem(int tests, boolean isPartial, Group tree) {
    private static final String CHECKER = """
            #include <stdio.h>
            #include <stdlib.h>
            static void quitp(double share) { fprintf(stderr, "points %g half\\n", share); exit(7); }
            int main(int argc, char **argv) {
                int found = 0, jury = 0;
                char more;
                FILE *out = fopen(argv[2], "r"), *ans = fopen(argv[3], "r");
                if (fscanf(ans, "%d", &jury) != 1) { fprintf(stderr, "FAIL no answer\\n"); return 3; }
                if (fscanf(out, "%d %c", &found, &more) != 1) { fprintf(stderr, "wrong answer not a number\\n"); return 1; }
                if (found == -jury) quitp(0.5);
                fprintf(stderr, found == jury ? "ok right\\n" : "wrong answer another number\\n");
                return found != jury;
            }
            """;

    public static RandomProblem of(long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        int tests = 3 + random.nextInt(4);
        Drawer drawer = new Drawer(random, Lists.indexed(tests, i -> "t" + (i + 1)), random.nextInt(3) == 0);
        return new RandomProblem(tests, random.nextInt(3) == 0, drawer.root());
    }

    /** Draws a tree. A plain one has only what most judges can say, so that many packages must keep every score. */
    private record Drawer(Random random, List<String> tests, boolean isPlain) {
        Group root() {
            int count = 2 + random.nextInt(2);
            List<Group> groups = new ArrayList<>();
            int left = 100;
            for (int i = 0; i < count; i++) {
                List<String> own = tests.subList(i * tests.size() / count, (i + 1) * tests.size() / count);
                int whole = i + 1 == count ? left : 6 * (1 + random.nextInt(6));
                left -= whole;
                double half = i < 2 && !isPlain && tests.size() % 3 == 0 ? i - 0.5 : 0;
                groups.add(group("g" + (i + 1), own, Points.of(whole + half)));
            }
            // A group needs only such as come before it in a shuffled order, so there is no cycle.
            List<Integer> order = new ArrayList<>(Lists.indexed(count, i -> i));
            Collections.shuffle(order, random);
            for (int i = 1; i < count; i++) {
                Group needed = groups.get(order.get(random.nextInt(i)));
                List<Group> choices = Lists.concat(List.of(needed), needed.groups());
                if (random.nextInt(3) == 0) {
                    groups.set(
                            order.get(i),
                            groups.get(order.get(i))
                                    .needing(List.of(pick(choices).name())));
                }
            }
            return Group.of("", Aggregation.SUM, groups);
        }

        private Group group(String name, List<String> own, BigDecimal points) {
            Aggregation kind = pick(
                    isPlain
                            ? List.of(Aggregation.MIN, Aggregation.MIN, Aggregation.SUM)
                            : List.of(Aggregation.values()).subList(0, Aggregation.EXTRA.ordinal()));
            if (!isPlain && own.size() > 1 && name.length() == 2 && random.nextInt(3) == 0) {
                Group first = group(name + "a", own.subList(0, 1), points);
                Group second = group(name + "b", own.subList(1, own.size()), points);
                return Group.of(name, kind, List.of(first, second)).scaledTo(points);
            }
            Set<String> members = new TreeSet<>(own);
            if (random.nextInt(3) == 0) {
                members.addAll(
                        random.nextBoolean() ? List.of(pick(tests)) : tests.subList(0, tests.indexOf(own.get(0))));
            }
            if (isPlain || random.nextInt(3) > 0) {
                return Group.ofTests(name, kind, points, members);
            }
            List<Part.Test> weighted =
                    Lists.map(members, test -> new Part.Test(test, BigDecimal.valueOf(1 + random.nextInt(3))));
            return Group.of(name, kind, weighted).scaledTo(points);
        }

        private <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }

    /** Every way to pass, fail and, with a partial checker, half pass the tests. */
    public List<double[]> outcomes() {
        int ways = isPartial ? 3 : 2;
        return Lists.indexed(
                (int) Math.pow(ways, tests),
                code -> IntStream.range(0, tests)
                        .mapToDouble(i -> code / (int) Math.pow(ways, i) % ways / (ways - 1.0))
                        .toArray());
    }

    public BigDecimal earned(double[] shares) {
        return tree.earned(test -> shares[Integer.parseInt(test.name().substring(1)) - 1]);
    }

    /** A program in C that earns these shares. */
    public static String solution(double[] shares) {
        String factors = Arrays.stream(shares)
                .mapToObj(share -> share == 1 ? "2" : share == 0 ? "0" : "-2")
                .collect(Collectors.joining(", "));
        return """
                #include <stdio.h>
                int main(void) { int factors[] = {%s}, k; scanf("%%d", &k); printf("%%d\\n", k * factors[k - 1]); return 0; }
                """.formatted(factors);
    }

    /** Writes the problem as a setter's folder. Its name is a class's in lower case. */
    public Path writeTo(Path folder) throws IOException {
        String name = folder.getFileName().toString().toUpperCase(Locale.ROOT);
        write(folder.resolve(name + ".java"), """
                import cairn.api.*;
                public class %s extends Spec {
                    final Variable K = number("k", 1, %d);
                    protected void input(Input in) { in.line(K); }
                    protected void setUp() {
                        automaticTests(0);
                        %s
                    }
                }
                """.formatted(
                        name, tests, Lists.join(tree.groups(), RandomProblem::line, "\n        ")));
        write(
                folder.resolve("statement.md"),
                "# Twice\n\nDouble it.\n\n## Input\n\nA number.\n\n## Output\n\nA number.\n");
        double[] right = new double[tests];
        Arrays.fill(right, 1);
        write(folder.resolve("solutions/accepted/model.c"), solution(right));
        for (int k = 1; k <= tests; k++) {
            write(folder.resolve("tests/t" + k + ".in"), k + "\n");
        }
        if (isPartial) {
            write(folder.resolve("checker.c"), CHECKER);
        }
        return folder;
    }

    private static String line(Group group) {
        boolean hasTests = group.children().isEmpty();
        String own =
                Lists.join(group.parts(), part -> Points.exact(part.points()).toPlainString(), ", ");
        return "subtask(\"%s\", %s).%s(\"%s\").scoredBy(Aggregation.%s)%s%s;"
                .formatted(
                        group.name(),
                        Points.exact(group.points()).toPlainString(),
                        hasTests ? "tests" : "of",
                        Lists.join(group.parts(), Part::name, "\", \""),
                        group.aggregation(),
                        hasTests && !group.hasEqualParts() ? ".testPoints(" + own + ")" : "",
                        Lists.join(group.needs(), name -> ".needs(\"" + name + "\")", ""));
    }

    /**
     * Writes problems for a trial on a judge's own code. The arguments are a folder and a count. Beside each problem
     * {@code pN}, the folder {@code pN.runs} gets solutions, and {@code points.tsv} with what each should earn.
     */
    public static void main(String[] args) throws IOException {
        for (int seed = 1; seed <= Integer.parseInt(args[1]); seed++) {
            RandomProblem problem = of(seed);
            problem.writeTo(Path.of(args[0], "p" + seed));
            List<double[]> outcomes = new ArrayList<>(problem.outcomes());
            Collections.shuffle(outcomes, new Random(seed));
            // Most outcomes earn nothing, so those that fail the fewest tests come first.
            List<double[]> chosen = Lists.sorted(
                    outcomes.subList(0, Math.min(outcomes.size(), 12)),
                    Comparator.comparingDouble(shares -> -Arrays.stream(shares).sum()));
            StringBuilder table = new StringBuilder();
            for (int i = 1; i <= 4; i++) {
                double[] shares = chosen.get(i - 1);
                write(Path.of(args[0], "p" + seed + ".runs", "s" + i + ".c"), solution(shares));
                table.append("s" + i + ".c\t" + problem.earned(shares).toPlainString() + "\t" + Arrays.toString(shares)
                        + "\n");
            }
            write(Path.of(args[0], "p" + seed + ".runs", "points.tsv"), table.toString());
        }
    }
}
