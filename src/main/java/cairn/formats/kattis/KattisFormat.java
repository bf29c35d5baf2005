package cairn.formats.kattis;

import static cairn.formats.write.Capability.ATTACHMENTS;
import static cairn.formats.write.Capability.CHECKER_FLAGS;
import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.PDF;
import static cairn.formats.write.Capability.SOLUTIONS;
import static cairn.formats.write.Capability.STATEMENT;
import static cairn.formats.write.Capability.TAGS;
import static cairn.formats.write.Capability.VALIDATOR;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.formats.read.PackageRoot;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.formats.write.PackageWriter;
import cairn.problem.OriginalText;
import cairn.problem.output.Comparison;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The legacy Kattis format, of which DOMjudge's and that of 2025-09 are variants. */
public class KattisFormat extends PackageFormat {
    public KattisFormat() {
        this("kattis", KattisWriter::new, Set.of());
    }

    /** A variant, with the capabilities that it adds. */
    KattisFormat(String name, Function<PackageContents, PackageWriter> writer, Set<Capability> more) {
        super(
                name,
                writer,
                null,
                Stream.concat(
                                more.stream(),
                                Stream.of(
                                        STATEMENT,
                                        PDF,
                                        ATTACHMENTS,
                                        CREDITS,
                                        TAGS,
                                        SOLUTIONS,
                                        VALIDATOR,
                                        CHECKER_FLAGS))
                        .collect(Collectors.toSet()));
    }

    @Override
    public Optional<OriginalText.Kind> markup() {
        return Optional.of(OriginalText.Kind.KATTIS_TEX);
    }

    @Override
    public Optional<Opener> recognize(PackageRoot folder) {
        return folder.hasAny("problem.yaml", DomjudgeWriter.INI, "data/secret")
                        && variantOf(folder).equals(name())
                ? Optional.of((root, id, students) -> new KattisReader(Constants.filledIn(root), id))
                : Optional.empty();
    }

    /** Only looks at the text of problem.yaml, since one that is broken must not stop the search of an archive. */
    private static String variantOf(PackageRoot folder) {
        String yaml = folder.find("problem.yaml")
                .filter(Files::isRegularFile)
                .map(file -> DataFile.of(file).read(in -> new String(in.readNBytes(1 << 16), ISO_8859_1)))
                .orElse("");
        boolean isCurrent = yaml.matches("(?s).*problem_format_version\\W+(20|draft).*");
        return isCurrent ? "icpc" : folder.hasAny(DomjudgeWriter.INI) ? "domjudge" : "kattis";
    }

    /** The default validator either ignores all whitespace or none. */
    @Override
    public boolean keeps(Capability capability, PackageContents contents) {
        return capability == Capability.LINES
                ? contents.checking().comparison().lines() == Comparison.Lines.SAME
                : can(capability);
    }

    @Override
    public boolean keepsPartialPoints(PackageContents contents) {
        return KattisFiles.checkerGivesScores(contents);
    }

    @Override
    public String shortName(String id) {
        return KattisFiles.shortName(id);
    }
}
