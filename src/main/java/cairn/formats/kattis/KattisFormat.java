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
import cairn.problem.JuryProgram;
import cairn.problem.OriginalText;
import cairn.problem.output.Comparison;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The legacy Kattis format, of which DOMjudge's and that of 2025-09 are variants. */
public class KattisFormat extends PackageFormat {
    private static final Set<Capability> SHARED =
            Set.of(STATEMENT, PDF, ATTACHMENTS, CREDITS, TAGS, SOLUTIONS, VALIDATOR, CHECKER_FLAGS);

    public KattisFormat() {
        this("kattis", KattisWriter::new);
    }

    KattisFormat(String name, Function<PackageContents, PackageWriter> writer) {
        super(name, writer, null, SHARED);
    }

    @Override
    public Optional<OriginalText.Kind> markup() {
        return Optional.of(OriginalText.Kind.KATTIS_TEX);
    }

    @Override
    public Optional<Opener> recognize(PackageRoot folder) {
        // The version is only looked for, since a broken problem.yaml must not stop the search of an archive.
        Optional<DataFile> yaml =
                folder.find("problem.yaml").filter(Files::isRegularFile).map(DataFile::of);
        String start = yaml.map(file -> file.read(in -> new String(in.readNBytes(1 << 16), ISO_8859_1)))
                .orElse("");
        String legacy = folder.hasAny(DomjudgeWriter.INI) ? "domjudge" : "kattis";
        String variant = start.matches("(?s).*problem_format_version\\W+(20|draft).*") ? "icpc" : legacy;
        return variant.equals(name()) && folder.hasAny("problem.yaml", DomjudgeWriter.INI, "data/secret")
                ? Optional.of((root, id, students) -> new KattisReader(Constants.filledIn(root), id))
                : Optional.empty();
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
        return givesPartialPoints(contents);
    }

    static boolean givesPartialPoints(PackageContents contents) {
        Optional<String> call = contents.checking().program().flatMap(JuryProgram::partialPoints);
        return contents.isScored() && call.isPresent();
    }

    @Override
    public String shortName(String id) {
        return KattisFiles.shortName(id);
    }
}
