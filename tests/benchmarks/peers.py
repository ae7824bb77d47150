"""What Modescope is timed against. The benchmark program starts this script and sends it one request a line.

A request is a function's name and its arguments, between tabs. If the function returns jobs, each is run, and the
reply is the processor time of the fastest: a peer always gets its best way. Packages are imported where they are
needed, so that a missing one costs only its own rows.
"""
import os

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import ctypes
import functools
import sys
import time
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Jobs = list[Callable[[], object]]
RATE = 12000


class Missing(Exception):
    pass


def seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def versions() -> str:
    def version(package: str) -> str:
        try:
            return f"{package} {metadata.version(package)}"
        except metadata.PackageNotFoundError:
            return f"**no {package}**"

    packages = "numpy scipy pandas h5py soundfile openpyxl npTDMS pyuff lvm_read".split()
    return ", ".join([f"Python {sys.version.split()[0]}", *map(version, packages)])


# Numerics. The first argument is a file of samples.

def libeemd(samples: Array, method: str, trials: int, imfs: int) -> Callable[[], object]:
    if "LIBEEMD" not in os.environ:
        raise Missing("LIBEEMD is not set")
    function = getattr(ctypes.CDLL(os.environ["LIBEEMD"]), method)
    size, count, array = ctypes.c_size_t, ctypes.c_uint, np.ctypeslib.ndpointer(np.float64, flags="C")
    function.argtypes = [array, size, array, size, count, ctypes.c_double, count, count, ctypes.c_ulong, ctypes.c_int]
    modes = np.empty((imfs + 1, len(samples)))

    def job() -> None:
        if function(samples, len(samples), modes, imfs + 1, trials, 0.2 if trials > 1 else 0.0, 0, 10, 1, 1):
            raise ValueError("libeemd refused")

    return job


def decompose(path: str, method: str, trials: str) -> Jobs:
    x = np.load(path)
    return [libeemd(x, method, int(trials), len(x).bit_length() - 3)]


def cwru(folder: str) -> str:
    """One segment of each of the twelve records stands for its twenty, which would take minutes."""
    from scipy.io import loadmat
    total = 0.0
    for record in (97, 105, 118, 130, 169, 185, 197, 209, 222, 234, 3001, 3005):
        x = next(values for name, values in loadmat(f"{folder}/{record}.mat").items() if name.endswith("DE_time"))
        total += seconds(libeemd(np.ascontiguousarray(x[:5000, 0], np.float64), "eemd", 100, 8))
    return str(20 * total)


def vmd(path: str, modes: str, iterations: str) -> Jobs:
    """Dragomiretskiy and Zosso's algorithm, on the positive frequencies only and without a history of the modes."""
    x = np.load(path)

    def job() -> Array:
        rest = np.fft.rfft(np.concatenate([x, x[::-1]]))
        frequencies = np.fft.rfftfreq(2 * len(x))
        spectra = [np.zeros_like(rest)] * int(modes)
        centres = np.linspace(0, 0.5, int(modes), endpoint=False)
        for _ in range(int(iterations)):
            change = 0.0
            for k, old in enumerate(spectra):
                rest += old
                new = spectra[k] = rest * (1 / (1 + 2000 * (frequencies - centres[k]) ** 2))
                rest -= new
                power, step = new.real ** 2 + new.imag ** 2, new - old
                energy = power.sum()
                centres[k] = frequencies @ power / energy
                change += np.vdot(step, step).real / energy
            if change < 1e-7:
                raise ValueError("it settled early, and so the iterations are not equal")
        return np.fft.irfft(spectra)[:, :len(x)]

    return [job]


def amplitudes() -> Callable[[Array], Array]:
    """Several times quicker than SciPy's periodogram."""
    from scipy import fft, signal
    return lambda x: np.abs(fft.rfft((x - x.mean()) * signal.get_window("hann", len(x)),
                                     fft.next_fast_len(len(x), True)))


def spectrum(path: str) -> Jobs:
    return [functools.partial(amplitudes(), np.load(path))]


def welch(path: str) -> Jobs:
    from scipy import signal
    x = np.load(path)
    return [lambda: signal.welch(x, nperseg=1024)]


def envelope(path: str) -> Jobs:
    from scipy import fft, signal
    x = np.load(path)
    spectrum_of = amplitudes()
    return [lambda: spectrum_of(np.abs(signal.hilbert(x - x.mean(), fft.next_fast_len(len(x)))[:len(x)]))]


def spectrogram(path: str) -> Jobs:
    from scipy import signal
    x = np.load(path)
    return [lambda: signal.spectrogram(x, window="hann", nperseg=1024, noverlap=512, mode="magnitude")]


def resample(path: str, up: str, down: str) -> Jobs:
    from scipy import signal
    x = np.load(path)
    return [lambda: signal.resample(x, len(x) * int(up) // int(down)),
            lambda: signal.resample_poly(x, int(up), int(down))]


def density(path: str) -> Jobs:
    from scipy import stats
    x = np.load(path)
    return [lambda: stats.gaussian_kde(x, "silverman")(np.linspace(-6, 6, 128) * x.std())]


# Formats. Each reader ends with what Modescope's does: the samples as doubles.

def channels(source: str) -> dict[str, Array]:
    x = np.load(source)
    x /= 2 * np.abs(x).max()
    return {"x": x, "y": np.roll(x, 101), "z": x[::-1].copy()}


def table(source: str, with_time: bool = False) -> Array:
    columns = list(channels(source).values())
    return np.column_stack([np.arange(len(columns[0])) / RATE] * with_time + columns)


def write_txt(source: str, path: str) -> None:
    np.savetxt(path, np.load(source))


def read_txt(path: str) -> Jobs:
    import pandas
    return [lambda: np.loadtxt(path), lambda: pandas.read_csv(path, header=None)]


def write_csv(source: str, path: str) -> None:
    np.savetxt(path, table(source, True), ["%.8f"] + 3 * ["%.6f"], ",", header="Time [s],x,y,z", comments="")


def read_csv(path: str) -> Jobs:
    import pandas
    return [lambda: np.loadtxt(path, delimiter=",", skiprows=1), lambda: pandas.read_csv(path)]


def write_wav(source: str, path: str) -> None:
    import soundfile
    soundfile.write(path, table(source), RATE, "PCM_16")


def read_wav(path: str) -> Jobs:
    from scipy.io import wavfile
    return [lambda: wavfile.read(path)[1] * 2.0 ** -15, *read_flac(path)]


def write_mono(source: str, path: str) -> None:
    import soundfile
    soundfile.write(path, channels(source)["x"], RATE, "PCM_24", format="WAV")


read_mono = read_wav


def write_flac(source: str, path: str) -> None:
    import soundfile
    soundfile.write(path, table(source), RATE, "PCM_24")


def read_flac(path: str) -> Jobs:
    import soundfile
    return [lambda: soundfile.read(path)]


def write_mat(source: str, path: str, compress: bool = False) -> None:
    from scipy.io import savemat
    savemat(path, channels(source), appendmat=False, do_compression=compress)


def read_mat(path: str) -> Jobs:
    from scipy.io import loadmat
    return [lambda: loadmat(path, appendmat=False)]


write_matz = functools.partial(write_mat, compress=True)
read_matz = read_mat


def write_mat73(source: str, path: str) -> None:
    import h5py
    with h5py.File(path, "w", userblock_size=512) as file:
        for name, values in channels(source).items():
            file.create_dataset(name, data=values[None], compression=3).attrs["MATLAB_class"] = np.bytes_("double")


def read_mat73(path: str) -> Jobs:
    import h5py

    def job() -> list[Array]:
        with h5py.File(path) as file:
            return [values[()] for values in file.values()]

    return [job]


def write_npy(source: str, path: str) -> None:
    np.save(path, np.load(source))


def read_npy(path: str) -> Jobs:
    return [lambda: np.load(path)]


def write_npz(source: str, path: str) -> None:
    np.savez_compressed(path, **channels(source))


def read_npz(path: str) -> Jobs:
    return [lambda: list(np.load(path).values())]


def write_tdms(source: str, path: str) -> None:
    from nptdms import ChannelObject, TdmsWriter
    with TdmsWriter(path) as file:
        for part in np.array_split(table(source), 10):
            file.write_segment([ChannelObject("group", name, values.copy()) for name, values in zip("xyz", part.T)])


def read_tdms(path: str) -> Jobs:
    from nptdms import TdmsFile
    return [lambda: [channel[:] for channel in TdmsFile.read(path)["group"].channels()]]


def write_uff(source: str, path: str) -> None:
    import pyuff
    x = np.load(source)
    dataset = pyuff.prepare_58(binary=0, func_type=1, rsp_node=1, rsp_dir=1, ref_node=1, ref_dir=1, data=x,
                               x=np.arange(len(x)) / RATE, abscissa_spacing=1, abscissa_spec_data_type=17,
                               ordinate_spec_data_type=12, orddenom_spec_data_type=0)
    pyuff.UFF(path).write_sets(dataset, "overwrite")


def read_uff(path: str) -> Jobs:
    import pyuff
    return [lambda: pyuff.UFF(path).read_sets()]


def write_lvm(source: str, path: str) -> None:
    values = table(source)
    each = {"Samples": len(values), "X_Dimension": "Time", "X0": 0.0, "Delta_X": 1 / RATE}
    header = ["LabVIEW Measurement\t", "Writer_Version\t2", "Separator\tTab", "Decimal_Separator\t.", "X_Columns\tNo",
              "***End_of_Header***\t", "\t", "Channels\t3\t\t\t",
              *(key + f"\t{value}" * 3 + "\t" for key, value in each.items()),
              "***End_of_Header***\t\t\t\t", "X_Value\tx\ty\tz\tComment"]
    np.savetxt(path, values, "\t%.6f" * 3, header="\n".join(header), comments="")


def read_lvm(path: str) -> Jobs:
    import lvm_read
    return [lambda: lvm_read.read(path, read_from_pickle=False, dump_file=False)]


def write_xlsx(source: str, path: str) -> None:
    import pandas
    pandas.DataFrame(table(source, True), columns=["Time [s]", *"xyz"]).to_excel(Path(path), index=False)


def read_xlsx(path: str) -> Jobs:
    import pandas
    return [lambda: pandas.read_excel(path)]


@functools.lru_cache(maxsize=1)
def prepared(request: str) -> Jobs | str | None:
    name, *arguments = request.split("\t")
    return globals()[name](*arguments)


def reply(request: str) -> str:
    try:
        result = prepared(request)
        return f"done\t{min(map(seconds, result)) if isinstance(result, list) else result}"
    except (ImportError, Missing) as error:
        return f"missing\t{error}"
    except Exception as error:
        return f"failed\t{error!r}"


if __name__ == "__main__":
    for line in sys.stdin:
        print(" ".join(reply(line.rstrip("\n")).splitlines()), flush=True)
