package cairn.formats.dmoj;

import cairn.api.Aggregation;
import cairn.exec.source.Syntax;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.kattis.KattisFiles;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.ScorePlan;
import cairn.formats.write.ScoreRules;
import cairn.formats.write.ScoreRules.Feature;
import cairn.formats.write.ScoredGroup;
import cairn.problem.output.Comparison;
import cairn.support.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Writes the problem folder that DMOJ's judge reads. The statement and the limits are entered on DMOJ's site. */
record DmojWriter(PackageContents contents, ScorePlan plan) implements PackageWriter.Zipped {
    private static final int DEFAULT_OUTPUT_MIB = 24;
    private static final Map<Syntax, String> EXECUTORS = Map.of(Syntax.PYTHON, "PY3", Syntax.C, "C11");

    /** A failure in a batch with no points skips all later ones, so such batches come last. */
    private static final ScoreRules SCORING = ScoreRules.of(Aggregation.MIN)
            .adjusted(root -> root.withParts(Lists.sorted(
                    root.parts(), Comparator.comparing(part -> part.points().signum() == 0))));

    /** DMOJ lets partial points pass a dependency, so with those a batch has copies of the tests instead. */
    DmojWriter(PackageContents contents) {
        this(
                contents,
                ScorePlan.of(contents, SCORING.with(isPartial(contents) ? Feature.PARTIAL_POINTS : Feature.GATES)));
    }

    private static boolean isPartial(PackageContents contents) {
        return TargetJudge.DMOJ.keepsPartialPoints(contents.checking());
    }

    @Override
    public void addFiles(ZipWriter root) {
        ZipWriter zip = root.folder(problemCode() + "/");
        contents.storeTests(zip);
        YamlMapping init = new YamlMapping();
        if (!contents.checking().suitsComparing(Comparison.Lines.SAME_TOKENS_BUT_FOR_BLANK_LINES)) {
            SingleSource source = new SingleSource(contents.suite(), TargetJudge.DMOJ);
            zip.add(source.name(), source.bytes());
            YamlMapping program = new YamlMapping()
                    .with("files", source.name())
                    .with("lang", EXECUTORS.getOrDefault(source.syntax(), "CPP17"))
                    .with("type", isPartial(contents) ? "coci" : "testlib")
                    .withUnlessEmpty("args_format_string", isPartial(contents) ? DmojReader.TESTLIB_ARGUMENTS : "");
            if (contents.isInteractive()) {
                init.with("interactive", program);
            } else {
                init.with("checker", new YamlMapping().with("name", "bridged").with("args", program));
            }
        }
        if (contents.outputMib() > DEFAULT_OUTPUT_MIB) {
            init.with("output_limit_length", contents.outputMib() << 20);
        }
        contents.carried().addKeys(init, DmojReader.FILE, "");
        zip.add(DmojReader.FILE, init.with("test_cases", Lists.map(plan.groups(), this::entry)));
        contents.carried().addFiles(zip);
    }

    /** A batch or, if every group is one test that needs no other, a case. */
    private YamlMapping entry(ScoredGroup group) {
        List<YamlMapping> cases = Lists.map(
                Lists.map(group.ownTests(), contents::stem),
                stem -> new YamlMapping().with("in", stem + ".in").with("out", stem + ".out"));
        long points = group.points().longValue();
        return plan.groups().stream()
                        .allMatch(each ->
                                each.tests().size() == 1 && each.dependencies().isEmpty())
                ? cases.get(0).with("points", points)
                : new YamlMapping()
                        .with("points", points)
                        .withUnlessEmpty("dependencies", group.dependencies())
                        .with("batched", cases);
    }

    private String problemCode() {
        String name = KattisFiles.shortName(contents.id());
        return name.substring(0, Math.min(20, name.length()));
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        plan.warnings().forEach(warnings::add);
        warnings.checkTotalPoints("DMOJ scales them to the points that the site gives the problem");
        for (ScoredGroup free :
                Lists.filter(plan.groups(), group -> group.points().signum() == 0)) {
            if (plan.groups().stream()
                    .skip(free.number())
                    .anyMatch(later ->
                            later.points().signum() > 0 && !later.dependencies().contains(free.number()))) {
                warnings.add("the group " + free.name()
                        + " has 0 points; after a failure in it, DMOJ skips all later tests");
            }
        }
    }

    @Override
    public String howToImport() {
        return "Unzip it into the judge's folder of problems. On the site, create the problem " + problemCode()
                + " with " + contents.limitsText()
                + (contents.isScored() ? ", and " + plan.points() + " partial points." : ".");
    }
}
