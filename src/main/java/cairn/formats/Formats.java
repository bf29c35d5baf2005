package cairn.formats;

import cairn.formats.dmoj.DmojFormat;
import cairn.formats.fps.FpsFormat;
import cairn.formats.hydro.HydroFormat;
import cairn.formats.kattis.DomjudgeFormat;
import cairn.formats.kattis.IcpcFormat;
import cairn.formats.kattis.KattisFormat;
import cairn.formats.lemon.LemonFormat;
import cairn.formats.luogu.LuoguFormat;
import cairn.formats.plain.PlainFormat;
import cairn.formats.polygon.PolygonFormat;
import cairn.formats.uoj.UojFormat;
import cairn.formats.write.PackageFormat;
import cairn.support.Lists;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.List;

/** The list of the formats that cairn reads and writes. */
public final class Formats {
    /** In the order in which they are asked to recognize a folder: the first that does reads it. */
    static final List<PackageFormat> ALL = List.of(
            new PolygonFormat(),
            new HydroFormat(),
            new UojFormat(),
            new DmojFormat(),
            new LuoguFormat(),
            new KattisFormat(),
            new DomjudgeFormat(),
            new IcpcFormat(),
            new FpsFormat(),
            new LemonFormat(),
            new PlainFormat());

    private Formats() {}

    public static List<String> names() {
        return ALL.stream().map(PackageFormat::name).sorted().toList();
    }

    static PackageFormat named(String name) {
        return Lists.first(ALL, format -> format.name().equals(name))
                .orElseThrow(() -> new UsageException(Phrases.unknown("format", name, names())));
    }
}
