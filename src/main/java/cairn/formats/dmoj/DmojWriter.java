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
import java.util.ArrayList;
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
        boolean hasBatches = plan.groups().stream()
                .anyMatch(each -> each.tests().size() + each.dependencies().size() > 1);
        zip.add(DmojReader.FILE, init.with("test_cases", Lists.map(plan.groups(), each -> entry(each, hasBatches))));
        contents.carried().addFiles(zip);
    }

    private YamlMapping entry(ScoredGroup group, boolean asBatch) {
        List<String> stems = Lists.map(group.ownTests(), contents::stem);
        List<YamlMapping> cases = Lists.map(
                stems, stem -> new YamlMapping().with("in", stem + ".in").with("out", stem + ".out"));
        YamlMapping entry = asBatch ? new YamlMapping() : cases.get(0);
        entry.with("points", group.points().longValue()).withUnlessEmpty("dependencies", group.dependencies());
        return asBatch ? entry.with("batched", cases) : entry;
    }

    private String problemCode() {
        String name = KattisFiles.shortName(contents.id());
        return name.substring(0, Math.min(20, name.length()));
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        plan.warnings().forEach(warnings::add);
        warnings.checkTotalPoints("DMOJ scales them to the points that the site gives the problem");
        List<Integer> free = new ArrayList<>();
        for (ScoredGroup group : plan.groups()) {
            if (group.points().signum() == 0) {
                free.add(group.number());
            } else if (!group.dependencies().containsAll(free)) {
                warnings.add(
                        "a batch with 0 points comes before others, and after a failure in it, DMOJ skips all later tests");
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
