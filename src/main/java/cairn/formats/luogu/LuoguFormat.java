package cairn.formats.luogu;

import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.LINES;

import cairn.formats.program.TargetJudge;
import cairn.formats.read.PackageRoot;
import cairn.formats.write.PackageFormat;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The test data of a problem on Luogu. */
public final class LuoguFormat extends PackageFormat {
    public LuoguFormat() {
        super("luogu", LuoguWriter::new, TargetJudge.LUOGU, Set.of(CREDITS, LINES));
    }

    /** Hydro's configuration may have the same name, but only Luogu's keys are the names of tests' files. */
    @Override
    public Optional<Opener> recognize(PackageRoot folder) {
        Pattern key = Pattern.compile("(?im)^[^\\s:#]+[.](in|out|ans)[\"']? *:");
        return folder.find(LuoguReader.FILE)
                .filter(file -> Files.isRegularFile(file)
                        && key.matcher(DataFile.of(file).latin1Text()).find())
                .map(any -> (root, id, students) -> new LuoguReader(root, id));
    }
}
