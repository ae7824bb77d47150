<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>%1: too long to analyse in one piece. Choose a span of at most %2 samples.</source>
        <translation>%1：过长，无法一次分析。请选择不超过 %2 点的区段。</translation>
    </message>
    <message>
        <source>%1: too short to analyse. Choose a span of at least %2 samples.</source>
        <translation>%1：过短，无法分析。请选择至少 %2 点的区段。</translation>
    </message>
    <message>
        <source>%1: the signal is constant at %2. Check the sensor, or choose another channel or span.</source>
        <translation>%1：信号恒为 %2。请检查传感器，或选择其他通道或区段。</translation>
    </message>
    <message>
        <source>%1: values from %2 to %3 cannot be a measurement. Check the file and the scale.</source>
        <translation>%1：%2 至 %3 的数值不可能是测量值。请检查文件和比例系数。</translation>
    </message>
    <message>
        <source>%1, channel %2, %3 samples</source>
        <translation>%1，通道 %2，%3 点</translation>
    </message>
    <message>
        <source>%1: too long to decompose in %2 GB of memory. Choose a span of at most %3 samples, or fewer IMFs.</source>
        <translation>%1：过长，无法在 %2 GB 内存中分解。请选择不超过 %3 点的区段，或减少 IMF 数。</translation>
    </message>
    <message>
        <source>%1: too long for CEEMDAN with %2 trials. Choose a span of at most %3 samples, fewer trials, or EEMD.</source>
        <translation>%1：对于 %2 次试验的 CEEMDAN 来说过长。请选择不超过 %3 点的区段、减少试验次数或改用 EEMD。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Literal</source>
        <translation>论文原法</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>IMFs compared</source>
        <translation>比较的 IMF 数</translation>
    </message>
    <message>
        <source>How many modes&apos; densities are compared, from the fastest on. A short segment may support fewer.</source>
        <translation>从最高频的模态起，比较多少个模态的概率密度。片段较短时可用的模态可能更少。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>The probability in each cell gives all modes the same weight. The density itself lets the faintest ones decide.</source>
        <translation>比较每格的概率时，各模态权重相同。直接比较密度时，最弱的模态起决定作用。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>概率密度</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>How much each density is smoothed, as a multiple of Silverman&apos;s rule.</source>
        <translation>各概率密度的平滑程度，以 Silverman 法则的倍数表示。</translation>
    </message>
    <message>
        <source>Grid span</source>
        <translation>网格范围</translation>
    </message>
    <message>
        <source>How far to either side of zero the densities are compared cell by cell, in typical standard deviations of the references.</source>
        <translation>在零点两侧多大范围内逐格比较概率密度，以参考样本的典型标准差为单位。</translation>
    </message>
    <message>
        <source>Grid cells</source>
        <translation>网格数</translation>
    </message>
    <message>
        <source>Into how many cells that span is divided.</source>
        <translation>将该范围划分为多少格。</translation>
    </message>
    <message>
        <source>IMFs modelled</source>
        <translation>建模的 IMF 数</translation>
    </message>
    <message>
        <source>How many modes of a plain EMD get an autoregressive model.</source>
        <translation>对普通 EMD 的多少个模态建立自回归模型。</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>系数个数</translation>
    </message>
    <message>
        <source>How many of each model&apos;s first coefficients are features, beside its residual variance. It is also the lowest order that is tried.</source>
        <translation>除残差方差外，取每个模型的前几个系数作为特征。这也是尝试的最低阶数。</translation>
    </message>
    <message>
        <source>Highest order</source>
        <translation>最高阶数</translation>
    </message>
    <message>
        <source>Orders up to this are tried, and that of least final prediction error is taken.</source>
        <translation>尝试不超过此值的各阶数，取最终预报误差最小者。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Standardised by the references, all features have the same weight. Raw, the residual variances have none.</source>
        <translation>按参考样本标准化后，各特征权重相同。使用原始值时，残差方差几乎不起作用。</translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>The shape of the boundary that each support vector machine draws.</source>
        <translation>各支持向量机所划分界面的形状。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>RBF</source>
        <translation>RBF</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Cost (C)</source>
        <translation>惩罚因子 (C)</translation>
    </message>
    <message>
        <source>How hard a machine tries to put every reference on its right side.</source>
        <translation>支持向量机以多大力度把每个参考样本分到正确的一侧。</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Of the polynomial kernel.</source>
        <translation>多项式核的次数。</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>The kernel&apos;s scale. By default, one over the number of features.</source>
        <translation>核函数的尺度。默认为特征数的倒数。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How segments are compared with the references. SD compares the densities of their EEMD modes, and AR-SVM models of their EMD modes. Auto adds their spectra to SD, and best survives another load or speed.</source>
        <translation>片段与参考样本的比较方式。SD 比较 EEMD 模态的概率密度，AR-SVM 比较 EMD 模态的模型。“自动”在 SD 的基础上加入频谱，最能适应负载或转速的变化。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Literal follows the papers&apos; texts: independent noise, sifting until a mode is an IMF, densities, and raw features. It is slower and less accurate. Custom leaves those four settings as they are.</source>
        <translation>“论文原法”严格遵循论文：独立噪声、筛分至模态成为 IMF、比较密度、使用原始特征，速度较慢且准确率较低。“自定义”保持这四项设置不变。</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; has too few segments for %2 as references and one to test. Add recordings of it, or choose fewer references or shorter segments.</source>
        <translation>类别“%1”的片段太少，不够 %2 个作参考样本、一个作测试。请添加该类的记录，或减少参考样本、缩短片段。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Drawn references come from other recordings than the tests, where there are any. The first paper takes the first segment of each class and tests them all; given a folder of the CWRU or PHM 2009 files, this finds its classes.</source>
        <translation>随机抽取时，参考样本尽量与测试样本来自不同记录。第一篇论文取每类的第一个片段并测试全部片段；若给出 CWRU 或 PHM 2009 文件所在的文件夹，会自动找出其类别。</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>随机抽取</translation>
    </message>
    <message>
        <source>First paper</source>
        <translation>第一篇论文</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Which are evaluated. All get the same references and tests.</source>
        <translation>评估哪些方法。各方法使用相同的参考样本和测试样本。</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考样本</translation>
    </message>
    <message>
        <source>How many segments of each class are references.</source>
        <translation>每个类别取多少片段作为参考样本。</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>How often the references are drawn. The seed chooses them.</source>
        <translation>抽取参考样本的次数。抽取结果由随机种子决定。</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Samples in a segment. By default 5000, or three turns of the shaft if that is longer.</source>
        <translation>每个片段的点数。默认为 5000；若轴转三圈更长，则取后者。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>片段数</translation>
    </message>
    <message>
        <source>At most so many of each recording are used. By default all.</source>
        <translation>每条记录最多使用的片段数。默认全部使用。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>Also takes each class out of the library in turn, to count how often a new fault rightly matches nothing.</source>
        <translation>另外依次将每个类别移出样本库，统计新故障被正确判为“无匹配”的次数。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不留出</translation>
    </message>
    <message>
        <source>Each class</source>
        <translation>每个类别</translation>
    </message>
    <message>
        <source>Shaft %1 makes fewer than the %2 whole turns that an average needs. Choose a longer span.</source>
        <translation>轴 %1 不足同步平均所需的 %2 整圈。请选择更长的区段。</translation>
    </message>
    <message>
        <source>On shaft %1, the mesh of stage %2 and its sidebands lie above what the sample rate shows. Record at a higher rate.</source>
        <translation>在轴 %1 上，第 %2 级的啮合频率及其边带超出了采样率所能表示的范围。请用更高的采样率采集。</translation>
    </message>
    <message>
        <source>Mesh harmonics</source>
        <translation>啮合谐波数</translation>
    </message>
    <message>
        <source>Cuts each average off half a harmonic above this one of its shaft&apos;s highest mesh. By default it keeps all that the sample rate shows.</source>
        <translation>在该轴最高啮合频率的此次谐波之上半个谐波处截断同步平均。默认保留采样率所能表示的全部成分。</translation>
    </message>
    <message>
        <source>Sidebands</source>
        <translation>边带数</translation>
    </message>
    <message>
        <source>How many sidebands on either side of the mesh count toward the sideband ratio.</source>
        <translation>啮合频率两侧各取多少条边带计入边带比。</translation>
    </message>
    <message>
        <source>%1: the tachometer shows no whole turn in this span. Choose a longer one.</source>
        <translation>%1：转速计显示此区段内不足一整圈。请选择更长的区段。</translation>
    </message>
    <message>
        <source>Up to (Hz)</source>
        <translation>上限 (Hz)</translation>
    </message>
    <message>
        <source>Where the Hilbert spectrum ends, in Hz. By default at half the sample rate.</source>
        <translation>希尔伯特谱的频率上限，单位 Hz。默认为采样率的一半。</translation>
    </message>
    <message>
        <source>Frequency steps</source>
        <translation>频率分段数</translation>
    </message>
    <message>
        <source>Into how many bands the Hilbert spectrum parts the frequencies.</source>
        <translation>希尔伯特谱将频率分为多少个频带。</translation>
    </message>
    <message>
        <source>Time steps</source>
        <translation>时间分段数</translation>
    </message>
    <message>
        <source>Into how many stretches the Hilbert spectrum parts the time.</source>
        <translation>希尔伯特谱将时间分为多少段。</translation>
    </message>
    <message>
        <source>The span is too short to measure from %1 Hz. That takes at least %2 s.</source>
        <translation>区段过短，无法从 %1 Hz 起测量。至少需要 %2 s。</translation>
    </message>
    <message>
        <source>The sample rate is too low to measure up to %1 Hz. That takes at least %2 Hz.</source>
        <translation>采样率过低，无法测量到 %1 Hz。至少需要 %2 Hz。</translation>
    </message>
    <message>
        <source>Velocity needs a unit of acceleration, velocity or displacement. Give the unit, or the sensor&apos;s sensitivity.</source>
        <translation>计算振动速度需要加速度、速度或位移单位。请给出单位或传感器灵敏度。</translation>
    </message>
    <message>
        <source>Choose the machine&apos;s group and support, or your own limits.</source>
        <translation>请选择机器的组别和支承类型，或自定限值。</translation>
    </message>
    <message>
        <source>Give three limits above zero that rise from zone B to zone D.</source>
        <translation>请给出三个大于零、从 B 区到 D 区递增的限值。</translation>
    </message>
    <message>
        <source>ISO 20816-3 covers %1 to %2 rpm. Give your own limits.</source>
        <translation>ISO 20816-3 适用于 %1 至 %2 r/min。请自定限值。</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>评价区域</translation>
    </message>
    <message>
        <source>The machine&apos;s group and support in ISO 20816-3. Group 1 is above 300 kW, group 2 from 15 to 300 kW. A support is rigid if its lowest natural frequency is at least 25 % above the shaft&apos;s. Pumps and gear units need your own limits.</source>
        <translation>机器在 ISO 20816-3 中的组别和支承类型。第 1 组为 300 kW 以上，第 2 组为 15 至 300 kW。最低固有频率比转频至少高 25% 的支承为刚性支承。泵和齿轮箱需自定限值。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Group 1, rigid</source>
        <translation>第 1 组，刚性</translation>
    </message>
    <message>
        <source>Group 1, flexible</source>
        <translation>第 1 组，柔性</translation>
    </message>
    <message>
        <source>Group 2, rigid</source>
        <translation>第 2 组，刚性</translation>
    </message>
    <message>
        <source>Group 2, flexible</source>
        <translation>第 2 组，柔性</translation>
    </message>
    <message>
        <source>Own limits</source>
        <translation>自定限值</translation>
    </message>
    <message>
        <source>Zone B above (mm/s RMS)</source>
        <translation>B 区起 (mm/s)</translation>
    </message>
    <message>
        <source>Your own limit for a new machine, in mm/s RMS.</source>
        <translation>自定的新机器限值，单位 mm/s（有效值）。</translation>
    </message>
    <message>
        <source>Zone C above (mm/s RMS)</source>
        <translation>C 区起 (mm/s)</translation>
    </message>
    <message>
        <source>Your own limit for long-term running, in mm/s RMS.</source>
        <translation>自定的长期运行限值，单位 mm/s（有效值）。</translation>
    </message>
    <message>
        <source>Zone D above (mm/s RMS)</source>
        <translation>D 区起 (mm/s)</translation>
    </message>
    <message>
        <source>Your own limit above which damage is likely, in mm/s RMS.</source>
        <translation>自定的限值，超过后很可能造成损坏，单位 mm/s（有效值）。</translation>
    </message>
    <message>
        <source>The number of balls must be a whole number from 3 to 1000, not %1.</source>
        <translation>滚动体个数必须是 3 至 1000 的整数，不能是 %1。</translation>
    </message>
    <message>
        <source>The contact angle must be from 0 to 90 degrees, not %1.</source>
        <translation>接触角必须在 0 至 90 度之间，不能是 %1。</translation>
    </message>
    <message>
        <source>%1 balls of diameter %2 do not suit a pitch diameter of %3. Give both diameters in one unit, the ball&apos;s first, and count the balls of one row.</source>
        <translation>%1 个直径为 %2 的滚动体与节圆直径 %3 不符。请用同一单位给出两个直径（滚动体直径在前），并只计一列滚动体。</translation>
    </message>
    <message>
        <source>BPFO %1, BPFI %2, FTF %3 and BSF %4 cannot be one bearing&apos;s. Give them in that order as multiples of the shaft&apos;s speed: BPFO lies below BPFI, and FTF near 0.4.</source>
        <translation>BPFO %1、BPFI %2、FTF %3 和 BSF %4 不可能属于同一轴承。请按此顺序以转频的倍数给出：BPFO 低于 BPFI，FTF 接近 0.4。</translation>
    </message>
    <message>
        <source>A machine can have %1 bearings and %2 gear stages. Keep those near the sensor.</source>
        <translation>一台机器最多可有 %1 个轴承和 %2 级齿轮。请保留靠近传感器的那些。</translation>
    </message>
    <message>
        <source>There is no shaft %1: the last is shaft %2. Add the gear stages that lead to it.</source>
        <translation>没有轴 %1：最后一根是轴 %2。请添加通向它的齿轮级。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>Statistical distance</source>
        <translation>统计距离</translation>
    </message>
    <message>
        <source>AR-SVM</source>
        <translation>AR-SVM</translation>
    </message>
    <message>
        <source>Distance behind the hyperplane</source>
        <translation>落后于超平面的距离</translation>
    </message>
    <message>
        <source>%1: there is no IMF %2. Choose from 1 to %3, or ask for more IMFs.</source>
        <translation>%1：没有 IMF %2。请在 1 至 %3 中选择，或增加 IMF 数。</translation>
    </message>
    <message>
        <source>%1 has no unit of acceleration, velocity or displacement, so it cannot be shown as another of them. Give its unit, such as g or mm/s, or its sensor&apos;s sensitivity.</source>
        <translation>%1 没有加速度、速度或位移单位，因此无法在三者之间转换。请给出单位（如 g 或 mm/s）或传感器灵敏度。</translation>
    </message>
    <message>
        <source>%1: order tracking would give more than %2 samples. Choose a shorter span, or one without the slowest turns.</source>
        <translation>%1：阶次跟踪将产生超过 %2 点。请选择更短的区段，或避开转速最低的部分。</translation>
    </message>
    <message>
        <source>Narrowness</source>
        <translation>带宽惩罚</translation>
    </message>
    <message>
        <source>VMD&apos;s penalty on bandwidth. Raise it to part close tones; lower it to keep the sidebands of impacts in one mode.</source>
        <translation>VMD 对带宽的惩罚因子。调高可分开相近的频率；调低可使冲击的边带留在同一模态中。</translation>
    </message>
    <message>
        <source>First centres</source>
        <translation>初始中心频率</translation>
    </message>
    <message>
        <source>Where VMD&apos;s modes start: on the highest peaks of the spectrum, or evenly spread up to half the sample rate.</source>
        <translation>VMD 各模态的起点：位于频谱的最高峰处，或在采样率一半以内均匀分布。</translation>
    </message>
    <message>
        <source>On peaks</source>
        <translation>位于谱峰</translation>
    </message>
    <message>
        <source>Evenly spread</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation>最大迭代次数</translation>
    </message>
    <message>
        <source>VMD ends when its modes have settled, or after this many iterations.</source>
        <translation>VMD 在模态收敛或达到此迭代次数后结束。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>How many noisy copies are decomposed and averaged. More give steadier modes and take longer. With paired noise, an odd number is rounded up.</source>
        <translation>分解并平均多少份加噪副本。次数越多，模态越稳定，耗时也越长。使用成对噪声时，奇数会向上取为偶数。</translation>
    </message>
    <message>
        <source>Added noise</source>
        <translation>噪声强度</translation>
    </message>
    <message>
        <source>Standard deviation of the added noise, relative to the signal&apos;s. It keeps impacts and tones from mixing in one mode.</source>
        <translation>所加噪声的标准差与信号标准差之比。它可防止冲击与谐波混叠在同一模态中。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Chooses the noise. One seed always gives one result.</source>
        <translation>决定所加的噪声。同一种子总是得到同一结果。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Paired, each noise series is used with both signs, so that it cancels. Otherwise each trial has its own.</source>
        <translation>成对时，每个噪声序列以正负两种符号各用一次，从而相互抵消。否则每次试验使用各自的噪声。</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>成对</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>Stop sifting</source>
        <translation>筛分停止准则</translation>
    </message>
    <message>
        <source>When a mode counts as finished: after a fixed number of sifts, once its extrema have settled (S-number), or once a sift changes little (Cauchy).</source>
        <translation>模态何时算完成：筛分固定次数后、极值点数稳定后（S 数），或一次筛分变化很小时（柯西准则）。</translation>
    </message>
    <message>
        <source>Fixed sifts</source>
        <translation>固定次数</translation>
    </message>
    <message>
        <source>S-number</source>
        <translation>S 数</translation>
    </message>
    <message>
        <source>Cauchy</source>
        <translation>柯西准则</translation>
    </message>
    <message>
        <source>Sifts</source>
        <translation>筛分次数</translation>
    </message>
    <message>
        <source>How often the mean envelope is subtracted to get one mode. Ten split noise into octave bands.</source>
        <translation>为得到一个模态而减去包络均值的次数。十次可将噪声分为倍频程频带。</translation>
    </message>
    <message>
        <source>For how many sifts in a row the number of extrema must stay the same.</source>
        <translation>极值点数须连续多少次筛分保持不变。</translation>
    </message>
    <message>
        <source>Cauchy limit</source>
        <translation>柯西阈值</translation>
    </message>
    <message>
        <source>Sifting ends when one sift removes less than this share of the energy.</source>
        <translation>一次筛分去除的能量低于此比例时停止筛分。</translation>
    </message>
    <message>
        <source>EMD splits the signal into modes, from fast to slow. EEMD averages many EMDs of noisy copies, which separates them more cleanly. CEEMDAN averages after each mode, and leaves less noise in them. VMD finds narrow bands.</source>
        <translation>EMD 将信号由高频到低频分解为各模态。EEMD 对多份加噪副本的 EMD 取平均，分离得更干净。CEEMDAN 每得到一个模态就平均一次，残留噪声更少。VMD 寻找窄带成分。</translation>
    </message>
    <message>
        <source>EEMD</source>
        <translation>EEMD</translation>
    </message>
    <message>
        <source>EMD</source>
        <translation>EMD</translation>
    </message>
    <message>
        <source>CEEMDAN</source>
        <translation>CEEMDAN</translation>
    </message>
    <message>
        <source>VMD</source>
        <translation>VMD</translation>
    </message>
    <message>
        <source>IMFs</source>
        <translation>IMF 数</translation>
    </message>
    <message>
        <source>How many modes (intrinsic mode functions) to extract. By default, as many as the length supports, and five for VMD.</source>
        <translation>提取多少个模态（本征模态函数）。默认取长度所允许的最大数目，VMD 为五个。</translation>
    </message>
    <message>
        <source>%1 cannot give a resolution of %2 Hz. Choose one from %3 to %4 Hz; a finer one needs a longer span.</source>
        <translation>%1 无法达到 %2 Hz 的分辨率。请在 %3 至 %4 Hz 之间选择；更高的分辨率需要更长的区段。</translation>
    </message>
    <message>
        <source>%1 has %2 samples, but a spectrum takes from %3 to %4. Choose another span.</source>
        <translation>%1 有 %2 点，而频谱需要 %3 至 %4 点。请选择其他区段。</translation>
    </message>
    <message>
        <source>%1 is constant. Check the sensor, or choose another channel.</source>
        <translation>%1 为恒定值。请检查传感器，或选择其他通道。</translation>
    </message>
    <message>
        <source>%1 has values too large or too small to square. Scale them.</source>
        <translation>%1 的数值过大或过小，无法求平方。请先缩放。</translation>
    </message>
    <message>
        <source>%1 holds nothing above %2 Hz, which is half its rate. Choose a band from 0 Hz up to that, not from %3 to %4 Hz.</source>
        <translation>%1 不含 %2 Hz（采样率的一半）以上的成分。请在 0 Hz 至该值之间选择频带，而不是 %3 至 %4 Hz。</translation>
    </message>
    <message>
        <source>%1 is too short for a band from %2 to %3 Hz. Choose one at least %4 Hz wide.</source>
        <translation>%1 对于 %2 至 %3 Hz 的频带来说过短。请选择至少 %4 Hz 宽的频带。</translation>
    </message>
    <message>
        <source>%1 has no shaft speed, which orders need. Give it in rpm.</source>
        <translation>%1 没有转速，而阶次需要转速。请以 r/min 给出。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Amplitude shows tones, and density noise. An envelope shows how often impacts repeat, and the kurtogram in which band they are. The cepstrum shows evenly spaced lines, and the spectrogram change with time.</source>
        <translation>幅值谱显示谐波，功率谱密度显示噪声。包络谱显示冲击的重复频率，谱峭度图显示冲击所在的频带。倒谱显示等间隔的谱线，时频谱显示随时间的变化。</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>幅值</translation>
    </message>
    <message>
        <source>Density (PSD)</source>
        <translation>功率谱密度</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>包络</translation>
    </message>
    <message>
        <source>Envelope²</source>
        <translation>平方包络</translation>
    </message>
    <message>
        <source>Cepstrum</source>
        <translation>倒谱</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>时频谱</translation>
    </message>
    <message>
        <source>Kurtogram</source>
        <translation>谱峭度图</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>Integrates or differentiates the spectrum. The recording&apos;s unit must be one of acceleration, velocity or displacement.</source>
        <translation>对频谱积分或微分。记录的单位必须是加速度、速度或位移单位。</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>与记录相同</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Frequency in</source>
        <translation>频率单位</translation>
    </message>
    <message>
        <source>Hz, cycles per minute, or multiples of the shaft&apos;s speed.</source>
        <translation>Hz、每分钟周数或转频的倍数。</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>CPM</source>
        <translation>CPM</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>阶次</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>刻度</translation>
    </message>
    <message>
        <source>A logarithmic scale shows faint lines beside strong ones. Decibels count from 1 of the unit.</source>
        <translation>对数刻度可同时显示强弱谱线。分贝以 1 个单位为基准。</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Decibels</source>
        <translation>分贝</translation>
    </message>
    <message>
        <source>Prewhitening</source>
        <translation>预白化</translation>
    </message>
    <message>
        <source>Cepstral prewhitening flattens the spectrum first, so that the tones of gears and shafts do not hide impacts. Amplitudes then have no unit.</source>
        <translation>倒谱预白化先将频谱拉平，使齿轮和轴的谐波不致掩盖冲击。此时幅值没有单位。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Amplitude as</source>
        <translation>幅值类型</translation>
    </message>
    <message>
        <source>A tone&apos;s RMS is 0.707 of its peak value, and its peak to peak twice that value.</source>
        <translation>正弦波的有效值是峰值的 0.707 倍，峰峰值是峰值的两倍。</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>有效值</translation>
    </message>
    <message>
        <source>Peak to peak</source>
        <translation>峰峰值</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗函数</translation>
    </message>
    <message>
        <source>Hann suits most work. Flat top draws amplitudes truest, Blackman-Harris shows faint lines near strong ones, and rectangular suits a single transient.</source>
        <translation>汉宁窗适合多数场合。平顶窗的幅值最准，Blackman-Harris 窗能显示强谱线旁的弱谱线，矩形窗适合单个瞬态信号。</translation>
    </message>
    <message>
        <source>Hann</source>
        <translation>汉宁窗</translation>
    </message>
    <message>
        <source>Hamming</source>
        <translation>汉明窗</translation>
    </message>
    <message>
        <source>Blackman-Harris</source>
        <translation>Blackman-Harris</translation>
    </message>
    <message>
        <source>Flat top</source>
        <translation>平顶窗</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>矩形窗</translation>
    </message>
    <message>
        <source>Resolution (Hz)</source>
        <translation>分辨率 (Hz)</translation>
    </message>
    <message>
        <source>The spacing of the lines in Hz. A coarser one leaves more segments to average. By default the finest, except for a density or a spectrogram.</source>
        <translation>谱线间隔，单位 Hz。间隔越大，可供平均的片段越多。除功率谱密度和时频谱外，默认取最小间隔。</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>平均方式</translation>
    </message>
    <message>
        <source>Whether each line shows the mean power of the segments, or the highest.</source>
        <translation>每条谱线显示各片段的平均功率还是最大功率。</translation>
    </message>
    <message>
        <source>Mean power</source>
        <translation>功率平均</translation>
    </message>
    <message>
        <source>Peak hold</source>
        <translation>峰值保持</translation>
    </message>
    <message>
        <source>Overlap (%)</source>
        <translation>重叠率 (%)</translation>
    </message>
    <message>
        <source>How much of a segment the next one shares, in percent.</source>
        <translation>相邻片段重叠的百分比。</translation>
    </message>
    <message>
        <source>Low cut (Hz)</source>
        <translation>低频截止 (Hz)</translation>
    </message>
    <message>
        <source>Integrating magnifies slow drift, so the lines below this many Hz are dropped.</source>
        <translation>积分会放大缓慢漂移，因此舍去低于此频率的谱线。</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>谱峰数</translation>
    </message>
    <message>
        <source>How many of the strongest peaks are listed.</source>
        <translation>列出多少个最强的谱峰。</translation>
    </message>
    <message>
        <source>Shaft speed</source>
        <translation>转速</translation>
    </message>
    <message>
        <source>Refined, the speed moves to a clear 1× peak within 3 % of it, if there is one.</source>
        <translation>修正时，若 3% 范围内有明显的 1× 谱峰，则将转速移到该处。</translation>
    </message>
    <message>
        <source>Refine from the 1× peak</source>
        <translation>按 1× 谱峰修正</translation>
    </message>
    <message>
        <source>Exactly as given</source>
        <translation>严格按给定值</translation>
    </message>
    <message>
        <source>%1: these are not a tachometer&apos;s regular pulses. Choose the tachometer&apos;s channel, or a span in which it works.</source>
        <translation>%1：这不是转速计的规则脉冲。请选择转速计通道，或其正常工作的区段。</translation>
    </message>
    <message>
        <source>%1: the pulses break off at sample %2. Choose a span before or after that, or check that this is the tachometer&apos;s channel.</source>
        <translation>%1：脉冲在第 %2 点中断。请选择此前或此后的区段，或确认这是转速计通道。</translation>
    </message>
    <message>
        <source>%1: too few pulses (%2) for the %3 turns that a speed needs. Choose a longer span, and check the channel and its pulses a turn.</source>
        <translation>%1：脉冲太少（%2 个），不足计算转速所需的 %3 圈。请选择更长的区段，并检查通道和每转脉冲数。</translation>
    </message>
    <message>
        <source>%1: missing pulses filled in: %2; edges out of step left out: %3.</source>
        <translation>%1：补上缺失脉冲 %2 个；舍去失步边沿 %3 个。</translation>
    </message>
    <message>
        <source>%1: the speed is that of samples %2 to %3, since only they have pulses.</source>
        <translation>%1：转速取自第 %2 至 %3 点，因为只有这部分有脉冲。</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>How many recordings show the machine healthy. By default a fifth of all, from 3 to 30.</source>
        <translation>有多少条记录反映机器的正常状态。默认为总数的五分之一，介于 3 至 30 条。</translation>
    </message>
    <message>
        <source>From number</source>
        <translation>起始序号</translation>
    </message>
    <message>
        <source>The baseline&apos;s first recording, counted from the earliest, such as the first after an overhaul. Only recordings after the baseline can raise an alarm.</source>
        <translation>基线的第一条记录，从最早的一条数起，例如大修后的第一条。只有基线之后的记录才会触发报警。</translation>
    </message>
    <message>
        <source>Rise (dB)</source>
        <translation>升幅 (dB)</translation>
    </message>
    <message>
        <source>The least rise above the baseline that counts; 4 dB is 1.6 times, and 6 dB twice. A fault line needs twice as many dB, and a baseline that scatters raises the limit.</source>
        <translation>相对基线的最小有效升幅；4 dB 为 1.6 倍，6 dB 为两倍。故障谱线需要两倍的分贝数，基线波动较大时限值会提高。</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>连续次数</translation>
    </message>
    <message>
        <source>How many recordings in a row must be above a limit for an alarm.</source>
        <translation>连续多少条记录超限才报警。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>What puts the recordings in order: their dates if all have one, the numbers in their names, or the order in which they were given.</source>
        <translation>记录的排序依据：日期（若都有日期）、名称中的数字，或给出的顺序。</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>按日期</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>按给定顺序</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Whether recordings in different folders are of one machine, or each folder has a trend of its own.</source>
        <translation>不同文件夹中的记录属于同一台机器，还是每个文件夹各有一条趋势。</translation>
    </message>
    <message>
        <source>One machine</source>
        <translation>同一台机器</translation>
    </message>
    <message>
        <source>A trend each</source>
        <translation>各自一条趋势</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>很可能</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>明确</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1 必须是 %2 至 %3 的整数，不能是 %4。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 必须在 %2 至 %3 之间，不能是 %4。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Choose from: %3.</source>
        <translation>%1 不能是“%2”。可选：%3。</translation>
    </message>
    <message>
        <source>%1, channel %2, samples %3 to %4</source>
        <translation>%1，通道 %2，第 %3 至 %4 点</translation>
    </message>
    <message>
        <source>There are more than %1 recordings. Take fewer at a time.</source>
        <translation>记录超过 %1 条。请分批处理。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read. Check its permissions, or name the others.</source>
        <translation>无法读取文件夹 %1。请检查其权限，或只指定其他文件夹。</translation>
    </message>
    <message>
        <source>%1 holds no recordings that can be listed. Choose a folder with files that end in %2, or name the files themselves.</source>
        <translation>%1 中没有可列出的记录。请选择含有 %2 文件的文件夹，或直接指定文件。</translation>
    </message>
    <message>
        <source>Dates from</source>
        <translation>日期来源</translation>
    </message>
    <message>
        <source>Where each recording&apos;s date is taken from. By default from the file&apos;s contents, or else from its name. The time when a file was modified changes when it is copied, so it counts only if you choose it.</source>
        <translation>各记录的日期取自何处。默认取自文件内容，其次是文件名。文件的修改时间会因复制而改变，因此仅在选择它时才采用。</translation>
    </message>
    <message>
        <source>Contents or name</source>
        <translation>内容或名称</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>File&apos;s name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Folder&apos;s name</source>
        <translation>文件夹名</translation>
    </message>
    <message>
        <source>Time modified</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>不取日期</translation>
    </message>
    <message>
        <source>%1 is empty. Run its worker again, or leave it out.</source>
        <translation>%1 为空。请重新运行其工作进程，或略去该文件。</translation>
    </message>
    <message>
        <source>There are more than %1 results. Take fewer at a time.</source>
        <translation>结果超过 %1 条。请分批处理。</translation>
    </message>
    <message>
        <source>%1, line %2 is longer than %3 bytes, or cannot be read. Name the output of batch --json.</source>
        <translation>%1 第 %2 行超过 %3 字节或无法读取。请指定 batch --json 的输出。</translation>
    </message>
    <message>
        <source>%1 was not read from line %2 on, since it has too many lines that are no results. Make it again with batch --output.</source>
        <translation>%1 中不是结果的行太多，从第 %2 行起未予读取。请用 batch --output 重新生成。</translation>
    </message>
    <message>
        <source>%1, line %2 is cut short, so results are missing. Run its worker again.</source>
        <translation>%1 第 %2 行不完整，因此缺少结果。请重新运行其工作进程。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 Make the file again with batch --output.</source>
        <translation>%1 第 %2 行：%3请用 batch --output 重新生成该文件。</translation>
    </message>
    <message>
        <source>%1 has two results, of other contents or settings: %2, line %3 and %4, line %5. Leave out the older run.</source>
        <translation>%1 有两条内容或设置不同的结果：%2 第 %3 行和 %4 第 %5 行。请略去较早的一次运行。</translation>
    </message>
    <message>
        <source>%1 was left as it was, since no recording could be read.</source>
        <translation>没有可读取的记录，因此 %1 保持不变。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of %2.</source>
        <translation>“%1”不是 %2 之一。</translation>
    </message>
    <message>
        <source>Write it as 2026-04-03 or 2026-04-03T14:30:00.</source>
        <translation>请写成 2026-04-03 或 2026-04-03T14:30:00。</translation>
    </message>
    <message>
        <source>It needs %1 numbers.</source>
        <translation>需要 %1 个数。</translation>
    </message>
    <message>
        <source>This is no whole JSON object in UTF-8.</source>
        <translation>这不是完整的 UTF-8 JSON 对象。</translation>
    </message>
    <message>
        <source>This is no result of the commands batch or trend.</source>
        <translation>这不是 batch 或 trend 命令的结果。</translation>
    </message>
    <message>
        <source>Its format is %1, which needs a newer Modescope.</source>
        <translation>其格式为 %1，需要更新版本的 Modescope。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Fill in either balls, ball diameter, pitch diameter and contact angle, or BPFO, BPFI, FTF and BSF.</source>
        <translation>“%1”不是数字。请填写 balls、ball diameter、pitch diameter 和 contact angle，或填写 BPFO、BPFI、FTF 和 BSF。</translation>
    </message>
    <message>
        <source>Save it as CSV with the columns maker, designation, and either balls, ball diameter, pitch diameter and contact angle, or BPFO, BPFI, FTF and BSF.</source>
        <translation>请保存为 CSV，包含 maker、designation 两列，以及 balls、ball diameter、pitch diameter 和 contact angle，或 BPFO、BPFI、FTF 和 BSF。</translation>
    </message>
    <message>
        <source>The designation is empty. Fill it in, or remove the row.</source>
        <translation>型号 (designation) 为空。请填写，或删除该行。</translation>
    </message>
    <message>
        <source>%1 has two different rows for %2. Remove one.</source>
        <translation>%1 中 %2 有两行不同的数据。请删除一行。</translation>
    </message>
    <message>
        <source>Several makers have a bearing &quot;%1&quot;. Choose from: %2.</source>
        <translation>多家厂商都有轴承“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>Give its geometry or its four multiples, or add it to %1.</source>
        <translation>请给出其几何参数或四个特征倍数，或将其添加到 %1。</translation>
    </message>
    <message>
        <source>The catalogue has no bearing &quot;%1&quot;. %2</source>
        <translation>轴承目录中没有“%1”。%2</translation>
    </message>
    <message>
        <source>The catalogue has no bearing &quot;%1&quot;, only %2. %3</source>
        <translation>轴承目录中没有“%1”，只有 %2。%3</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Check its permissions and its drive.</source>
        <translation>无法读取 %1：%2。请检查其权限和所在驱动器。</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the name and the folder.</source>
        <translation>%1 不存在。请检查名称和文件夹。</translation>
    </message>
    <message>
        <source>%1 is not a file. Choose a recording.</source>
        <translation>%1 不是文件。请选择一条记录。</translation>
    </message>
    <message>
        <source>%1 is empty. Export it again.</source>
        <translation>%1 为空。请重新导出该文件。</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened. Open it again.</source>
        <translation>%1 在打开后已被更改。请重新打开。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Choose another place, or free some space.</source>
        <translation>无法写入 %1：%2。请选择其他位置，或释放一些空间。</translation>
    </message>
    <message>
        <source>%1 is an input and would be overwritten. Choose another name.</source>
        <translation>%1 是输入文件，会被覆盖。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 cannot be written: the folder %2 does not exist. Create it, or choose another.</source>
        <translation>无法写入 %1：文件夹 %2 不存在。请创建它，或另选一个。</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is protected or is no file. Choose another place.</source>
        <translation>无法写入 %1：它受保护或不是文件。请选择其他位置。</translation>
    </message>
    <message>
        <source>%1: the ending chooses the format. Use one of: %2.</source>
        <translation>%1：格式由扩展名决定。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 is damaged or of an unknown kind (%2). Export it again as WAV.</source>
        <translation>%1 已损坏或类型未知（%2）。请重新导出为 WAV。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 gives its time step as %2 s, with so few digits that the rate of %3 Hz may be off. Give the rate if you know it.</source>
        <translation>%1 给出的时间步长为 %2 s，有效位数太少，采样率 %3 Hz 可能不准。如果知道采样率，请直接给出。</translation>
    </message>
    <message>
        <source>it is cut short, or its start cannot be read</source>
        <translation>文件不完整，或开头无法读取</translation>
    </message>
    <message>
        <source>%1 has more than %2 variables, fields and cells. Save fewer.</source>
        <translation>%1 的变量、字段和元胞超过 %2 个。请少保存一些。</translation>
    </message>
    <message>
        <source>a struct or cell array is larger than its room</source>
        <translation>某个结构体或元胞数组超出了其存储空间</translation>
    </message>
    <message>
        <source>%1 holds more than %2 GB of data. Save fewer variables in it.</source>
        <translation>%1 的数据超过 %2 GB。请少保存一些变量。</translation>
    </message>
    <message>
        <source>%1 is a damaged or cut-off MAT file. Copy or save it again.</source>
        <translation>%1 是已损坏或不完整的 MAT 文件。请重新复制或保存。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short. Only its whole variables were read.</source>
        <translation>%1 已损坏或不完整。只读取了其中完整的变量。</translation>
    </message>
    <message>
        <source>%1 nests its data more than %2 deep. Save the signal as a plain variable.</source>
        <translation>%1 的数据嵌套超过 %2 层。请将信号保存为普通变量。</translation>
    </message>
    <message>
        <source>variable %1</source>
        <translation>变量 %1</translation>
    </message>
    <message>
        <source>an array&apos;s header cannot be read</source>
        <translation>某个数组的头部无法读取</translation>
    </message>
    <message>
        <source>an array has almost no data</source>
        <translation>某个数组几乎没有数据</translation>
    </message>
    <message>
        <source>%1 is an archive, and neither NumPy&apos;s nor Excel&apos;s. Unpack it, or save it as xlsx or CSV.</source>
        <translation>%1 是压缩包，但既非 NumPy 也非 Excel 文件。请先解压，或另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>the segment at byte %1 cannot be read</source>
        <translation>第 %1 字节处的数据段无法读取</translation>
    </message>
    <message>
        <source>%1 has more than %2 groups and channels. Export fewer.</source>
        <translation>%1 的组和通道超过 %2 个。请少导出一些。</translation>
    </message>
    <message>
        <source>%1 is written in more than %2 pieces. Defragment it with NI&apos;s tools.</source>
        <translation>%1 被分成超过 %2 段写入。请用 NI 的工具整理碎片。</translation>
    </message>
    <message>
        <source>%1: channel %2 is left out, since its scale of type &quot;%3&quot; is not supported. Export it with the scaling applied.</source>
        <translation>%1：通道 %2 的换算类型“%3”不受支持，已略去。请应用换算后再导出。</translation>
    </message>
    <message>
        <source>%1 is only the index of a TDMS file. Open the .tdms file beside it.</source>
        <translation>%1 只是 TDMS 文件的索引。请打开旁边的 .tdms 文件。</translation>
    </message>
    <message>
        <source>%1 stores its numbers in a DEC or IBM format. Export it as ASCII UFF.</source>
        <translation>%1 以 DEC 或 IBM 格式存储数值。请导出为 ASCII UFF。</translation>
    </message>
    <message>
        <source>%1: sheet %2 goes past Excel&apos;s %3 rows or %4 columns. Export the data as CSV.</source>
        <translation>%1：工作表 %2 超出了 Excel 的 %3 行或 %4 列。请将数据导出为 CSV。</translation>
    </message>
    <message>
        <source>the cells of sheet %1 are out of order</source>
        <translation>工作表 %1 的单元格顺序错乱</translation>
    </message>
    <message>
        <source>its part %1 cannot be read at line %2</source>
        <translation>其中的 %1 在第 %2 行无法读取</translation>
    </message>
    <message>
        <source>its table of contents is missing, as when a file is cut short</source>
        <translation>缺少目录，文件可能不完整</translation>
    </message>
    <message>
        <source>its part %1 cannot be unpacked</source>
        <translation>其中的 %1 无法解压</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 GB. Save the recording as WAV, npy or CSV.</source>
        <translation>%1 解压后超过 %2 GB。请将记录保存为 WAV、npy 或 CSV。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no sensitivity. Write it as on the sensor&apos;s sheet, such as 100 mV/g.</source>
        <translation>“%1”不是灵敏度。请按传感器数据表填写，如 100 mV/g。</translation>
    </message>
    <message>
        <source>The file or the label is missing. Give both.</source>
        <translation>缺少文件 (file) 或标签 (label)。两者都要给出。</translation>
    </message>
    <message>
        <source>%1 does not exist. Paths count from the list&apos;s folder.</source>
        <translation>%1 不存在。路径从列表所在的文件夹算起。</translation>
    </message>
    <message>
        <source>Add one that names the columns &quot;file&quot; and &quot;label&quot;, or give a folder with a folder for each class.</source>
        <translation>请添加含“file”和“label”两列的表头，或给出一个按类别分子文件夹的文件夹。</translation>
    </message>
    <message>
        <source>This file is listed above as &quot;%1&quot;. Give it one label.</source>
        <translation>此文件在前面已列为“%1”。请只给它一个标签。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no plain speed. Write it as 1480 or 1480.5.</source>
        <translation>“%1”不是有效的转速。请写成 1480 或 1480.5。</translation>
    </message>
    <message>
        <source>%1 has no recordings of any class. Give a folder with a folder for each class, or a table with the columns &quot;file&quot; and &quot;label&quot;.</source>
        <translation>%1 中没有任何类别的记录。请给出一个按类别分子文件夹的文件夹，或含“file”和“label”两列的表格。</translation>
    </message>
    <message>
        <source>A label must be one line of 1 to %1 characters, such as &quot;inner race&quot;.</source>
        <translation>标签必须是 1 至 %1 个字符的单行文字，如“内圈”。</translation>
    </message>
    <message>
        <source>%1 has no class &quot;%2&quot;. List the library to see its labels.</source>
        <translation>%1 中没有类别“%2”。请列出样本库以查看其标签。</translation>
    </message>
    <message>
        <source>%1 has no reference %2. List the library to see its ids.</source>
        <translation>%1 中没有参考样本 %2。请列出样本库以查看其编号。</translation>
    </message>
    <message>
        <source>%1 is being changed by another program. Try again when that has finished.</source>
        <translation>另一个程序正在更改 %1。请待其完成后重试。</translation>
    </message>
    <message>
        <source>%1 is read-only. Copy it to a folder where you may write.</source>
        <translation>%1 是只读的。请将其复制到有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Restore it from a backup.</source>
        <translation>%1 已损坏（%2）。请从备份恢复。</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full. Free some space.</source>
        <translation>无法写入 %1：磁盘已满。请释放一些空间。</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check that its folder exists and that you may use it.</source>
        <translation>无法打开 %1。请确认其文件夹存在且您有权使用。</translation>
    </message>
    <message>
        <source>%1 is not a Modescope library. Choose another file.</source>
        <translation>%1 不是 Modescope 样本库。请选择其他文件。</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2). Check its drive, or restore it from a backup.</source>
        <translation>无法使用 %1（%2）。请检查所在驱动器，或从备份恢复。</translation>
    </message>
    <message>
        <source>%1 is damaged, or another program has just changed it. Try again, or restore it from a backup.</source>
        <translation>%1 已损坏，或刚被另一个程序更改。请重试，或从备份恢复。</translation>
    </message>
    <message>
        <source>The library %1 does not exist. Check its name, or add a reference to create it.</source>
        <translation>样本库 %1 不存在。请检查名称，或添加一个参考样本来创建它。</translation>
    </message>
    <message>
        <source>%1 cannot be cut so: its longest span has %3 samples. Choose a length from %2 to that.</source>
        <translation>%1 无法这样切分：其最长的区段有 %3 点。请在 %2 至该值之间选择长度。</translation>
    </message>
    <message>
        <source>That would give %1 more than the %2 references that it can hold. Choose a longer segment.</source>
        <translation>这会使 %1 超过 %2 个参考样本的上限。请选择更长的片段。</translation>
    </message>
    <message>
        <source>This cannot be taken back, since another program has changed %1 meanwhile.</source>
        <translation>无法撤销，因为另一个程序已在此期间更改了 %1。</translation>
    </message>
    <message>
        <source>%1 was made by a newer Modescope (format %2; this one reads up to %3). Update Modescope.</source>
        <translation>%1 由更新版本的 Modescope 生成（格式 %2；本版本最高支持 %3）。请更新 Modescope。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a shaft from 1 to %2 after the @.</source>
        <translation>“%1”的 @ 之后需要 1 至 %2 的轴号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no geometry. Give balls, ball diameter, pitch diameter and contact angle, such as 9,7.94,39.04,0.</source>
        <translation>“%1”不是几何参数。请给出滚动体个数、滚动体直径、节圆直径和接触角，如 9,7.94,39.04,0。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not four multiples. Give BPFO, BPFI, FTF and BSF, such as 3.585,5.415,0.398,2.357.</source>
        <translation>“%1”不是四个特征倍数。请给出 BPFO、BPFI、FTF 和 BSF，如 3.585,5.415,0.398,2.357。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no gear stage. Give the driving and the driven teeth of each stage, from 1 to %2, such as 32:96,48:80.</source>
        <translation>“%1”不是齿轮级。请给出每级主动轮和从动轮的齿数（1 至 %2），如 32:96,48:80。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no number of vanes. Give a whole number from 1 to %2.</source>
        <translation>“%1”不是叶片数。请给出 1 至 %2 的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no band. Give its lower and its upper edge in Hz, such as 2000:4000, or &quot;all&quot; or &quot;auto&quot;.</source>
        <translation>“%1”不是频带。请以 Hz 给出下限和上限，如 2000:4000，或填“all”或“auto”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no IMFs. Give some from 1 to %2, such as 1 or 1,3-5.</source>
        <translation>“%1”未指明任何 IMF。请在 1 至 %2 中选择，如 1 或 1,3-5。</translation>
    </message>
    <message>
        <source>%1 holds no time signal. Export the recording&apos;s waveform.</source>
        <translation>%1 不含时域信号。请导出该记录的波形。</translation>
    </message>
    <message>
        <source>%1: some letters in its names cannot be read. Choose the file&apos;s encoding.</source>
        <translation>%1：名称中有些字符无法读取。请选择文件的编码。</translation>
    </message>
    <message>
        <source>%1 has more than %2 channels. Export fewer.</source>
        <translation>%1 的通道超过 %2 个。请少导出一些。</translation>
    </message>
    <message>
        <source>%1 has more than %2 samples in a channel. Export a shorter span.</source>
        <translation>%1 的单个通道超过 %2 点。请导出更短的区段。</translation>
    </message>
    <message>
        <source>%1 is cut short. The %2 samples that are there were read.</source>
        <translation>%1 不完整。已读取现有的 %2 点。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2. Copy or export it again.</source>
        <translation>%1 已损坏：%2。请重新复制或导出。</translation>
    </message>
    <message>
        <source>%1 holds a spectrum or another result, not a time signal. Export the recording&apos;s waveform.</source>
        <translation>%1 包含的是频谱或其他结果，而非时域信号。请导出该记录的波形。</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check its name, its permissions and its drive.</source>
        <translation>无法读取 %1。请检查其名称、权限和所在驱动器。</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>%1 can have at most %2 entries, not %3.</source>
        <translation>%1 最多可有 %2 项，不能是 %3 项。</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 必须是%2。</translation>
    </message>
    <message>
        <source>%1 is not a Modescope project. Choose a .msproj file that Modescope saved.</source>
        <translation>%1 不是 Modescope 项目。请选择由 Modescope 保存的 .msproj 文件。</translation>
    </message>
    <message>
        <source>%1 is damaged. %2 Correct that in a text editor, or restore a backup.</source>
        <translation>%1 已损坏。%2请用文本编辑器更正，或从备份恢复。</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>%1 is from a newer Modescope: its format is version %2, and this one reads up to %3. Update Modescope to open it.</source>
        <translation>%1 来自更新版本的 Modescope：其格式版本为 %2，而本版本最高支持 %3。请更新 Modescope 后再打开。</translation>
    </message>
    <message>
        <source>It states no version.</source>
        <translation>其中未注明版本。</translation>
    </message>
    <message>
        <source>It would be larger than %1 MB.</source>
        <translation>其大小将超过 %1 MB。</translation>
    </message>
    <message>
        <source>%1 was not saved. %2 Change that, and save again.</source>
        <translation>%1 未保存。%2请修改后再保存。</translation>
    </message>
    <message>
        <source>%1 is being written by another program. Try again in a moment.</source>
        <translation>另一个程序正在写入 %1。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 cannot be written. Choose another place, or free some space.</source>
        <translation>无法写入 %1。请选择其他位置，或释放一些空间。</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2. Check the name, the folder and its permissions.</source>
        <translation>无法打开 %1：%2。请检查名称、文件夹及其权限。</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that a project can have. Choose a .msproj file that Modescope saved.</source>
        <translation>%1 超过了项目 %2 MB 的上限。请选择由 Modescope 保存的 .msproj 文件。</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is. Choose another name.</source>
        <translation>%1 已存在，未作改动。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and was left as it is. Save your version with Save Project As, or open the file again.</source>
        <translation>%1 已被另一个程序更改，未予覆盖。请用“项目另存为”保存您的版本，或重新打开该文件。</translation>
    </message>
    <message>
        <source>It must name a file.</source>
        <translation>必须指明一个文件。</translation>
    </message>
    <message>
        <source>It must be 64 hexadecimal digits in lower case.</source>
        <translation>必须是 64 位小写十六进制数字。</translation>
    </message>
    <message>
        <source>No file can be read with this value.</source>
        <translation>使用此值无法读取任何文件。</translation>
    </message>
    <message>
        <source>It must not be 0.</source>
        <translation>不能为 0。</translation>
    </message>
    <message>
        <source>An earlier recording has the same path.</source>
        <translation>前面已有一条记录使用相同的路径。</translation>
    </message>
    <message>
        <source>a value is missing or is no number</source>
        <translation>有一个值缺失或不是数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>%1, %2: %3 in channel %4. Correct the file, or choose a span without sample %5.</source>
        <translation>%1，%2：通道 %4 中%3。请更正文件，或选择不含第 %5 点的区段。</translation>
    </message>
    <message>
        <source>%1 has several channels. Choose one with --channel: %2.</source>
        <translation>%1 有多个通道。请用 --channel 选择一个：%2。</translation>
    </message>
    <message>
        <source>%1 has no channel &quot;%2&quot;. Choose one of: %3.</source>
        <translation>%1 没有通道“%2”。可选：%3。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; fits several channels. Choose one by its number: %3.</source>
        <translation>%1：“%2”匹配多个通道。请按序号选择一个：%3。</translation>
    </message>
    <message>
        <source>%1, channel %2: there is no sample %3. It has %4 samples, counted from 0; choose an earlier start.</source>
        <translation>%1，通道 %2：没有第 %3 点。它共有 %4 点（从 0 计）；请选择更早的起点。</translation>
    </message>
    <message>
        <source>%1, channel %2: %3 samples from sample %4 on run past its end. It has %5 samples; choose at most %6.</source>
        <translation>%1，通道 %2：从第 %4 点起的 %3 点超出了末尾。它共有 %5 点；最多可选 %6 点。</translation>
    </message>
    <message>
        <source>%1 does not state its sample rate. Give it in Hz with --rate.</source>
        <translation>%1 未注明采样率。请用 --rate 以 Hz 给出。</translation>
    </message>
    <message>
        <source>%1, %2: the time stamps jump, so the samples are not evenly spaced. Choose a span that ends before sample %3 or starts there; if only a few samples are missing, resample it.</source>
        <translation>%1，%2：时间戳有跳变，采样间隔不均匀。请选择在第 %3 点之前结束或从该点开始的区段；若只缺少几个点，可重采样。</translation>
    </message>
    <message>
        <source>%1: channel %2 is sampled at %3 Hz and channel %4 at %5 Hz. Choose channels of one rate.</source>
        <translation>%1：通道 %2 的采样率为 %3 Hz，通道 %4 为 %5 Hz。请选择采样率相同的通道。</translation>
    </message>
    <message>
        <source>%1 states a sample rate of %2 Hz; %3 Hz is used instead.</source>
        <translation>%1 注明的采样率为 %2 Hz；现改用 %3 Hz。</translation>
    </message>
    <message>
        <source>%1 has no channel in volts for the sensitivity to apply to. Give its unit as V or mV, with a scale if need be.</source>
        <translation>%1 没有以伏特为单位的通道可应用灵敏度。请将单位设为 V 或 mV，必要时给出比例系数。</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>第 %1 点</translation>
    </message>
    <message>
        <source>%1, %2: the time does not advance here, so the file cannot be resampled. Correct the time stamps, or read it without resampling.</source>
        <translation>%1，%2：此处时间没有递增，因此无法重采样。请更正时间戳，或不经重采样读取。</translation>
    </message>
    <message>
        <source>%1 has no time stamps of a known unit to resample by. Choose the time column and its unit, or read it without resampling.</source>
        <translation>%1 没有单位已知的时间戳可供重采样。请选择时间列及其单位，或不经重采样读取。</translation>
    </message>
    <message>
        <source>%1 has only %2 columns. Choose one of them as the time column.</source>
        <translation>%1 只有 %2 列。请从中选择时间列。</translation>
    </message>
    <message>
        <source>%1: the time in column %2 runs backward. Sort the rows from oldest to newest.</source>
        <translation>%1：第 %2 列的时间是倒序的。请将各行从早到晚排序。</translation>
    </message>
    <message>
        <source>%1: a row such as &quot;%2&quot; could be one number with a decimal comma, or two columns. Choose the decimal mark, or add a header that names each column.</source>
        <translation>%1：像“%2”这样的行可能是以逗号作小数点的一个数，也可能是两列。请选择小数点符号，或添加标明各列的表头。</translation>
    </message>
    <message>
        <source>%1: in &quot;%2&quot;, the mark could be a decimal one or could group thousands. Choose the decimal mark.</source>
        <translation>%1：“%2”中的符号可能是小数点，也可能是千位分隔符。请选择小数点符号。</translation>
    </message>
    <message>
        <source>%1: its rows belong to several signals in turn, as column %2 shows. Export it with one column for each signal.</source>
        <translation>%1：从第 %2 列看，各行轮流属于多个信号。请按每个信号一列导出。</translation>
    </message>
    <message>
        <source>%1 has too much text above its data, or holds several tables. Keep only the table with the row &quot;%2&quot;, and its header.</source>
        <translation>%1 的数据上方文字过多，或包含多个表格。请只保留含有“%2”这一行的表格及其表头。</translation>
    </message>
    <message>
        <source>%1 is in no format that Modescope reads. Export the recording as CSV, WAV or MAT; if it is text, choose its encoding.</source>
        <translation>%1 不是 Modescope 能读取的格式。请将记录导出为 CSV、WAV 或 MAT；若是文本，请选择其编码。</translation>
    </message>
    <message>
        <source>%1 holds no column of numbers. Export the recording&apos;s waveform, or check the separator and the decimal mark.</source>
        <translation>%1 不含数值列。请导出该记录的波形，或检查分隔符和小数点符号。</translation>
    </message>
    <message>
        <source>Some letters are not in UTF-8. Save the table as &quot;CSV UTF-8&quot;.</source>
        <translation>有些字符不是 UTF-8 编码。请将表格保存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, the limit for such a table. Shorten it.</source>
        <translation>%1 超过了此类表格 %2 MB 的上限。请将其缩短。</translation>
    </message>
    <message>
        <source>%1 has no heading row. %2</source>
        <translation>%1 没有表头行。%2</translation>
    </message>
    <message>
        <source>It has more cells than the heading. Put quotes around a cell with a comma.</source>
        <translation>其单元格比表头多。请给含逗号的单元格加上引号。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>%1 states %2 Hz, but its time stamps give %3 Hz, which is used.</source>
        <translation>%1 注明为 %2 Hz，但其时间戳对应 %3 Hz，现采用后者。</translation>
    </message>
    <message>
        <source>%1, %2: from here to the end there are no samples, so it is left out.</source>
        <translation>%1，%2：从此处到末尾没有数据，已略去。</translation>
    </message>
    <message>
        <source>%1: most of its rows lack most of its columns. Export it again.</source>
        <translation>%1：大多数行缺少大部分列。请重新导出。</translation>
    </message>
    <message>
        <source>%1 has a line of more than %2 characters among its rows. Export it again, with one row for each sample.</source>
        <translation>%1 中有一行超过 %2 个字符。请按每个采样点一行重新导出。</translation>
    </message>
    <message>
        <source>%1: the encoding &quot;%2&quot; is unknown. Use a name such as windows-1252.</source>
        <translation>%1：未知的编码“%2”。请使用 windows-1252 之类的名称。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 GB, the limit for text of its kind. Split it, or save it as WAV.</source>
        <translation>%1 超过了此类文本 %2 GB 的上限。请将其拆分，或保存为 WAV。</translation>
    </message>
    <message>
        <source>%1: the time in %2 has no unit, and its step of %3 could be seconds or milliseconds or even days. Choose the time unit, or give the rate.</source>
        <translation>%1：%2 中的时间没有单位，其步长 %3 可能是秒、毫秒甚至天。请选择时间单位，或给出采样率。</translation>
    </message>
    <message>
        <source>%1 cannot be written. Free some space there and in the temporary folder.</source>
        <translation>无法写入 %1。请在该位置和临时文件夹中释放一些空间。</translation>
    </message>
    <message>
        <source>%1: WAV holds only a whole number of hertz, and this signal has %2 Hz. Save it as CSV or MAT.</source>
        <translation>%1：WAV 只支持整数采样率，而此信号为 %2 Hz。请保存为 CSV 或 MAT。</translation>
    </message>
    <message>
        <source>%1: WAV cannot hold values of the size %2. Save it as CSV or MAT.</source>
        <translation>%1：WAV 无法保存 %2 量级的数值。请保存为 CSV 或 MAT。</translation>
    </message>
    <message>
        <source>%1: the rate of %2 Hz was rounded to %3 Hz.</source>
        <translation>%1：采样率 %2 Hz 已取整为 %3 Hz。</translation>
    </message>
    <message>
        <source>%1: a MAT variable holds at most %2 samples. Save it as WAV or npy.</source>
        <translation>%1：一个 MAT 变量最多容纳 %2 点。请保存为 WAV 或 npy。</translation>
    </message>
    <message>
        <source>%1 holds only the samples. Their rate is %2 Hz.</source>
        <translation>%1 只含采样值。其采样率为 %2 Hz。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date. Write it as 2026-04-03.</source>
        <translation>“%1”不是日期。请写成 2026-04-03。</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Waveform and spectrum</source>
        <translation>波形与频谱</translation>
    </message>
    <message>
        <source>Bearings</source>
        <translation>轴承</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Densities</source>
        <translation>概率密度</translation>
    </message>
    <message>
        <source>SD curves</source>
        <translation>SD 曲线</translation>
    </message>
    <message>
        <source>Ranked matches</source>
        <translation>匹配排名</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Warnings about the data</source>
        <translation>数据警告</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>溯源信息</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Your own rating. Otherwise it is the zone of the overall level, if there is one.</source>
        <translation>您自己的评定。否则采用振动总值所在的区域（如果有）。</translation>
    </message>
    <message>
        <source>By the overall level</source>
        <translation>按振动总值</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>轻微</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>High</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>危急</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>The size of the pages.</source>
        <translation>页面的大小。</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>A journal&apos;s two columns are 180 mm wide, and one is 85 mm.</source>
        <translation>期刊的双栏宽 180 mm，单栏宽 85 mm。</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>双栏</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>宽度 (mm)</translation>
    </message>
    <message>
        <source>The width on paper, in millimetres.</source>
        <translation>纸面上的宽度，单位毫米。</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>高度 (mm)</translation>
    </message>
    <message>
        <source>The height on paper, in millimetres. By default what suits the figure.</source>
        <translation>纸面上的高度，单位毫米。默认按图自动确定。</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>分辨率 (dpi)</translation>
    </message>
    <message>
        <source>Dots to the inch, of a PNG file and on the clipboard.</source>
        <translation>PNG 文件和剪贴板图像的每英寸点数。</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>字号 (pt)</translation>
    </message>
    <message>
        <source>The size of the text on paper, in points. Lines and markers grow with it.</source>
        <translation>纸面上文字的大小，单位磅。线条和标记随之缩放。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>In grey, classes differ by marker and dash.</source>
        <translation>灰度图中，各类别以标记和线型区分。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Panel letters</source>
        <translation>子图编号</translation>
    </message>
    <message>
        <source>Names the panels (a), (b) and so on, if there are several.</source>
        <translation>有多个子图时，将其标为 (a)、(b) 等。</translation>
    </message>
    <message>
        <source>%1 cannot be drawn with %2, since their units measure different things or one has none. Give both a unit, and choose one quantity.</source>
        <translation>%1 无法与 %2 一起绘制，因为两者单位的量纲不同，或其一没有单位。请为两者给出单位，并选择同一物理量。</translation>
    </message>
    <message>
        <source>The library %1 has segments of %2 samples, not %3. Use that length, or change the library&apos;s.</source>
        <translation>样本库 %1 的片段长 %2 点，而不是 %3 点。请使用该长度，或更改样本库的片段长度。</translation>
    </message>
    <message>
        <source>%1: the references of %2 have the channel %3 before %4. Add that channel too, or start another library.</source>
        <translation>%1：%2 的参考样本在 %4 之前还有通道 %3。请一并添加该通道，或另建样本库。</translation>
    </message>
    <message>
        <source>%1: the library %2 has these samples already, as &quot;%3&quot; (reference %4). Choose another span, or remove that reference first.</source>
        <translation>%1：样本库 %2 中已有这些数据，标签为“%3”（参考样本 %4）。请选择其他区段，或先移除该参考样本。</translation>
    </message>
    <message>
        <source>%1 exists already and is left as it is. Choose another name.</source>
        <translation>%1 已存在，不作改动。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz, but the library %3 at %4 Hz. A reference must not be slower. Check the rate, or start another library.</source>
        <translation>%1 的采样率为 %2 Hz，而样本库 %3 为 %4 Hz。参考样本的采样率不能更低。请检查采样率，或另建样本库。</translation>
    </message>
    <message>
        <source>The library %1 would have more than %2 references. Add a shorter span.</source>
        <translation>样本库 %1 的参考样本将超过 %2 个。请添加更短的区段。</translation>
    </message>
    <message>
        <source>The library %1 has more than %2 references, the most that can be checked. Export some classes and check those.</source>
        <translation>样本库 %1 的参考样本超过了可检查的上限 %2 个。请导出部分类别再检查。</translation>
    </message>
    <message>
        <source>%1 has a lower rate or fewer channels than the references, so it has no place on their map.</source>
        <translation>%1 的采样率低于参考样本或通道更少，因此无法放到分布图上。</translation>
    </message>
    <message>
        <source>There are more than %1 classes. Check the labels.</source>
        <translation>类别超过 %1 个。请检查标签。</translation>
    </message>
    <message>
        <source>There are more than %1 segments. Use fewer of each recording.</source>
        <translation>片段超过 %1 个。请减少每条记录使用的片段数。</translation>
    </message>
    <message>
        <source>%1 has recordings of only one class. Add those of another.</source>
        <translation>%1 只有一个类别的记录。请添加其他类别的记录。</translation>
    </message>
    <message>
        <source>The example needs a temporary folder, but %1 cannot be written. Free some space there.</source>
        <translation>示例需要临时文件夹，但无法写入 %1。请在那里释放一些空间。</translation>
    </message>
    <message>
        <source>Name a bearing, or give its geometry or its four multiples.</source>
        <translation>请指定轴承，或给出其几何参数或四个特征倍数。</translation>
    </message>
    <message>
        <source>%1 has no shaft speed. Give it in rpm, or name a tachometer channel.</source>
        <translation>%1 没有转速。请以 r/min 给出，或指定转速计通道。</translation>
    </message>
    <message>
        <source>Name the IMFs to sum, such as 1,2.</source>
        <translation>请指定要求和的 IMF，如 1,2。</translation>
    </message>
    <message>
        <source>%1 has no average of shaft %2. Give its gears, and a span of at least four turns.</source>
        <translation>%1 没有轴 %2 的同步平均。请给出其齿轮，以及至少四圈的区段。</translation>
    </message>
    <message>
        <source>The window opens at most %1 files at once. Use the command line for more.</source>
        <translation>窗口一次最多打开 %1 个文件。更多文件请使用命令行。</translation>
    </message>
    <message>
        <source>It is sampled at %1 Hz. Its spans are resampled to %2 Hz.</source>
        <translation>其采样率为 %1 Hz。其区段将重采样到 %2 Hz。</translation>
    </message>
    <message>
        <source>Its segments have %1 samples. Its spans are cut again into %2.</source>
        <translation>其片段长 %1 点。其区段将按 %2 点重新切分。</translation>
    </message>
    <message>
        <source>Only one of the two has a unit. Both are taken to be in %1.</source>
        <translation>两者中只有一个有单位。两者均按 %1 处理。</translation>
    </message>
    <message>
        <source>Only one of the two counts &quot;%1&quot; as healthy. This library&apos;s mark stays.</source>
        <translation>两者中只有一个将“%1”视为正常。保留本样本库的标记。</translation>
    </message>
    <message>
        <source>Both have a class &quot;%1&quot;. The two become one.</source>
        <translation>两者都有类别“%1”，将合为一个。</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; is spelt much like &quot;%2&quot;. They stay two classes.</source>
        <translation>其“%1”与“%2”写法很相近，仍保留为两个类别。</translation>
    </message>
    <message>
        <source>%1 cannot be merged into itself. Choose another library.</source>
        <translation>%1 不能与自身合并。请选择其他样本库。</translation>
    </message>
    <message>
        <source>Samples that it calls &quot;%1&quot; are &quot;%2&quot; here (references: %3). This library&apos;s label stays.</source>
        <translation>其中标为“%1”的数据在这里是“%2”（参考样本：%3）。保留本样本库的标签。</translation>
    </message>
    <message>
        <source>%1 cannot be written. Check its folder and the free space there.</source>
        <translation>无法写入 %1。请检查其文件夹和可用空间。</translation>
    </message>
    <message>
        <source>%1 has no file whose role is &quot;reference&quot;. Give some that role.</source>
        <translation>%1 中没有 role 为“reference”的文件。请为一些文件指定该角色。</translation>
    </message>
    <message>
        <source>%1 has several channels. Name one under Channels.</source>
        <translation>%1 有多个通道。请在“通道”中指定一个。</translation>
    </message>
    <message>
        <source>%1 does not state its sample rate. Give it under Rate.</source>
        <translation>%1 未注明采样率。请在“采样率”中给出。</translation>
    </message>
    <message>
        <source>%1: more than %2 segments. Choose a span of at most %3 samples.</source>
        <translation>%1：片段超过 %2 个。请选择不超过 %3 点的区段。</translation>
    </message>
    <message>
        <source>This needs a library of references, and none was given.</source>
        <translation>这需要样本库，但未给出。</translation>
    </message>
    <message>
        <source>This needs both the shaft&apos;s speed and the bearing.</source>
        <translation>这需要同时给出转速和轴承。</translation>
    </message>
    <message>
        <source>This needs a tachometer channel, and none was named.</source>
        <translation>这需要转速计通道，但未指定。</translation>
    </message>
    <message>
        <source>Channel %1 is constant at %2. Its sensor may be dead.</source>
        <translation>通道 %1 恒为 %2。其传感器可能已失效。</translation>
    </message>
    <message>
        <source>Channel %1 looks clipped: it stays at %2 for a while. Record with a wider range.</source>
        <translation>通道 %1 疑似削波：有一段时间停在 %2。请用更大的量程采集。</translation>
    </message>
    <message>
        <source>Channel %1 has an offset of %2, which is %3 times its vibration.</source>
        <translation>通道 %1 的直流偏置为 %2，是其振动的 %3 倍。</translation>
    </message>
    <message>
        <source>Channel %1 has values that are no numbers (%2 in all), the first at %3.</source>
        <translation>通道 %1 含有非数字的值（共 %2 个），第一个在 %3。</translation>
    </message>
    <message>
        <source>Channel %1 has jumps in its time stamps (%2 in all), the first at %3.</source>
        <translation>通道 %1 的时间戳有跳变（共 %2 处），第一处在 %3。</translation>
    </message>
    <message>
        <source>%1 was measured on %2, but the library %3 knows only %4. Check the machine&apos;s and the measuring point&apos;s name, or add references from there.</source>
        <translation>%1 测自 %2，但样本库 %3 只有 %4。请检查机器和测点的名称，或添加该处的参考样本。</translation>
    </message>
    <message>
        <source>%1 is in %2, but %3 in %4, and one cannot be converted to the other. Give the sensor&apos;s scale and unit, or choose another channel.</source>
        <translation>%1 的单位为 %2，而 %3 为 %4，两者无法换算。请给出传感器的比例系数和单位，或选择其他通道。</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz, under half the %3 Hz of %4, so most of what tells conditions apart is missing. Check the rate, or record at a higher one.</source>
        <translation>%1 的采样率为 %2 Hz，不到 %4 的 %3 Hz 的一半，区分各状态所需的信息大多缺失。请检查采样率，或用更高的采样率采集。</translation>
    </message>
    <message>
        <source>%1: shorter than one segment. Choose a span of at least %2 samples.</source>
        <translation>%1：不足一个片段。请选择至少 %2 点的区段。</translation>
    </message>
    <message>
        <source>The library %1 is empty. Add one example of each condition.</source>
        <translation>样本库 %1 为空。请为每种状态添加一个样例。</translation>
    </message>
    <message>
        <source>All references of %1 are switched off. Switch some on.</source>
        <translation>%1 的参考样本均已停用。请启用一些。</translation>
    </message>
    <message>
        <source>%1: at most %2 channels can be compared at once. Choose fewer.</source>
        <translation>%1：一次最多比较 %2 个通道。请少选一些。</translation>
    </message>
    <message>
        <source>Saved %1 and the others.</source>
        <translation>已保存 %1 及其他文件。</translation>
    </message>
    <message>
        <source>The figure is too flat for its panels. Make it higher, or the font smaller.</source>
        <translation>图太矮，容不下各子图。请增加高度或减小字号。</translation>
    </message>
    <message>
        <source>The figure is too narrow for its panels. Make it wider, or the font smaller.</source>
        <translation>图太窄，容不下各子图。请增加宽度或减小字号。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels are too many for one image. Lower the resolution, or save PDF or SVG.</source>
        <translation>%1 × %2 像素对一幅图像来说太多。请降低分辨率，或保存为 PDF 或 SVG。</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>没有可绘制的内容。</translation>
    </message>
    <message>
        <source>No installed font has the characters %1, so they print as boxes. Install one, or save as HTML or SVG.</source>
        <translation>已安装的字体都不含字符 %1，它们将显示为方框。请安装相应字体，或保存为 HTML 或 SVG。</translation>
    </message>
    <message>
        <source>The logo %1 cannot be read: %2. Choose a PNG, JPEG or SVG file.</source>
        <translation>无法读取徽标 %1：%2。请选择 PNG、JPEG 或 SVG 文件。</translation>
    </message>
    <message>
        <source>None of the recordings could be read. The Batch view says why.</source>
        <translation>所有记录都无法读取。原因见“批量”视图。</translation>
    </message>
    <message>
        <source>%1 To use a span, select it and tick &quot;Selection only&quot;.</source>
        <translation>%1若要使用某一区段，请选中它并勾选“仅选区”。</translation>
    </message>
    <message>
        <source>%1 cannot be written. Check its permissions, or free some space.</source>
        <translation>无法写入 %1。请检查其权限，或释放一些空间。</translation>
    </message>
    <message>
        <source>%1 cannot be created, or is not empty. Choose a new folder.</source>
        <translation>%1 无法创建或不为空。请选择一个新文件夹。</translation>
    </message>
    <message>
        <source>%1 has no shaft speed. Give --rpm, or --tacho and --pulses.</source>
        <translation>%1 没有转速。请给出 --rpm，或 --tacho 和 --pulses。</translation>
    </message>
    <message>
        <source>%1: shaft %2 makes too few turns for an average. Choose a longer span.</source>
        <translation>%1：轴 %2 的圈数太少，无法同步平均。请选择更长的区段。</translation>
    </message>
    <message>
        <source>%1 has no single recording named %2. Give its path as project show prints it.</source>
        <translation>%1 中没有唯一名为 %2 的记录。请按 project show 打印的路径给出。</translation>
    </message>
    <message>
        <source>%1 differs from the recording that was saved. Give --accept-change to use it anyway.</source>
        <translation>%1 与保存时的记录不同。若仍要使用，请给出 --accept-change。</translation>
    </message>
    <message>
        <source>%1 is no folder. For one file, say with --recording which it is.</source>
        <translation>%1 不是文件夹。若是单个文件，请用 --recording 指明它是哪条记录。</translation>
    </message>
    <message>
        <source>%1 was not written, since no recording could be read.</source>
        <translation>没有可读取的记录，因此未写出 %1。</translation>
    </message>
    <message>
        <source>The output could not be written. Check where it is sent, and the free space there.</source>
        <translation>无法写出输出。请检查输出位置及其可用空间。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The library and the bearing lines do not both give a verdict.</source>
        <translation>样本库和轴承谱线并非都给出了结论。</translation>
    </message>
    <message>
        <source>The library&apos;s “%1” names no part of a bearing, but the lines show a fault of the %2.</source>
        <translation>样本库的“%1”未指明轴承部件，但谱线显示%2故障。</translation>
    </message>
    <message>
        <source>The library&apos;s “%1” names no part of a bearing, and the lines show none.</source>
        <translation>样本库的“%1”未指明轴承部件，谱线也未显示轴承故障。</translation>
    </message>
    <message>
        <source>The bearing lines agree with the library&apos;s “%1”.</source>
        <translation>轴承谱线与样本库的“%1”一致。</translation>
    </message>
    <message>
        <source>They disagree: the library says “%1”, but the lines show a fault of the %2. The library may lack this condition; check the envelope spectrum.</source>
        <translation>两者不一致：样本库判为“%1”，但谱线显示%2故障。样本库可能缺少此状态；请查看包络谱。</translation>
    </message>
    <message>
        <source>They disagree: the library says “%1”, but no bearing line stands out. Check the speed and the bearing; the fault may also be too faint for its lines.</source>
        <translation>两者不一致：样本库判为“%1”，但没有突出的轴承谱线。请检查转速和轴承；也可能是故障太轻微，谱线尚不明显。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>cannot assess</source>
        <translation>无法评估</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>%1 in danger</source>
        <translation>%1 条危险</translation>
    </message>
    <message numerus="yes">
        <source>%n alert(s)</source>
        <translation>
            <numerusform>%n 条警告</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to check</source>
        <translation>%1 条待查</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 条出错</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with no finding</source>
        <translation>%1 条未见异常</translation>
    </message>
    <message>
        <source>%1 not judged</source>
        <translation>%1 条未判定</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>危险</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>a status</comment>
        <translation>待查</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>未见异常</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>轴承</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>有效值</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Crest</source>
        <translation>峰值因子</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>峭度</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>No recordings.</source>
        <translation>没有记录。</translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s): %1.</source>
        <translation>
            <numerusform>%n 条记录：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>These results were made with %1 different settings, libraries or versions. Compare only those that were made alike.</source>
        <translation>这些结果出自 %1 种不同的设置、样本库或版本。请只比较条件相同的结果。</translation>
    </message>
    <message>
        <source>The velocity of a recording shorter than 1 s lacks the lowest frequencies.</source>
        <translation>短于 1 s 的记录，其振动速度缺少最低频的成分。</translation>
    </message>
    <message>
        <source>Those not judged are ranked by RMS alone. A verdict needs a library, zones, or the speed and the bearing with a recording that is long enough.</source>
        <translation>未判定的记录仅按有效值排序。得出结论需要样本库、评价区域，或转速、轴承加上足够长的记录。</translation>
    </message>
    <message>
        <source>Mislabelled?</source>
        <translation>标签有误？</translation>
    </message>
    <message>
        <source>%1 times nearer to “%2” than to its own class.</source>
        <translation>到本类的距离是到“%2”的 %1 倍。</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>难以区分</translation>
    </message>
    <message>
        <source>It cannot be told from “%1”. Merge them, or add a channel.</source>
        <translation>无法与“%1”区分。请将两者合并，或增加通道。</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>削波</translation>
    </message>
    <message>
        <source>Its peaks are cut off. Record with a wider range.</source>
        <translation>其峰值被削平。请用更大的量程采集。</translation>
    </message>
    <message>
        <source>Outlying</source>
        <translation>离群</translation>
    </message>
    <message>
        <source>%1 times as far from its like as they are from each other.</source>
        <translation>到同类的距离是同类之间距离的 %1 倍。</translation>
    </message>
    <message>
        <source>Redundant</source>
        <translation>冗余</translation>
    </message>
    <message>
        <source>It all but repeats reference %1.</source>
        <translation>与参考样本 %1 几乎相同。</translation>
    </message>
    <message>
        <source>Nothing looks wrong.</source>
        <translation>未发现问题。</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to look at.</source>
        <translation>
            <numerusform>有 %n 处需要查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each class has one recording, so no label could be checked against another.</source>
        <translation>每个类别只有一条记录，因此无法相互核对标签。</translation>
    </message>
    <message>
        <source>With one recording, these labels could not be checked: %1.</source>
        <translation>以下标签只有一条记录，无法核对：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>No class is marked as healthy.</source>
        <translation>没有类别被标记为正常。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考样本</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Axis %1: %2 of the variance</source>
        <translation>轴 %1：占方差的 %2</translation>
    </message>
    <message>
        <source>This is a simulated machine. Its recordings and references are computed, not measured.</source>
        <translation>这是一台仿真机器。其记录和参考样本由计算得出，并非实测。</translation>
    </message>
    <message>
        <source>rpm</source>
        <translation>r/min</translation>
    </message>
    <message>
        <source>bearings %1</source>
        <translation>轴承 %1</translation>
    </message>
    <message>
        <source>gears %1</source>
        <translation>齿轮 %1</translation>
    </message>
    <message>
        <source>vanes %1</source>
        <translation>叶片 %1</translation>
    </message>
    <message>
        <source>mains %1 Hz</source>
        <translation>电源 %1 Hz</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>比例系数 %1</translation>
    </message>
    <message>
        <source>a corrected table layout</source>
        <translation>已更正的表格布局</translation>
    </message>
    <message>
        <source>resampling</source>
        <translation>重采样</translation>
    </message>
    <message>
        <source>Speed (rpm)</source>
        <translation>转速 (r/min)</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 is stored resampled from %2 to the library&apos;s %3.</source>
        <translation>%1 从 %2 重采样到样本库的 %3 后保存。</translation>
    </message>
    <message>
        <source>No references yet</source>
        <translation>尚无参考样本</translation>
    </message>
    <message>
        <source>%1 in %2, %3 samples each at %4</source>
        <translation>%2，共 %1，每个 %3 点，采样率 %4</translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s)</source>
        <translation>
            <numerusform>%n 个参考样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n 个类别</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>; %n shorter span(s) is/are kept unused</source>
        <translation>
            <numerusform>；另有 %n 个较短的区段保留未用</numerusform>
        </translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>幅值</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>概率密度</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Order · %1 · %2</source>
        <translation>阶数 · %1 · %2</translation>
    </message>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · %2 阶</translation>
    </message>
    <message>
        <source>%1 · absent</source>
        <translation>%1 · 缺失</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of an AR model</comment>
        <translation>阶数</translation>
    </message>
    <message>
        <source>FPE</source>
        <translation>FPE</translation>
    </message>
    <message>
        <source>Sample</source>
        <comment>a segment that is classified</comment>
        <translation>样本</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>到 %1</translation>
    </message>
    <message>
        <source>Channel %1 %2</source>
        <translation>通道 %1 %2</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>By the overall level: %1</source>
        <translation>按振动总值：%1</translation>
    </message>
    <message>
        <source>Rated by the analyst.</source>
        <translation>由分析人员评定。</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>未评定</translation>
    </message>
    <message>
        <source>Recommended action</source>
        <translation>建议措施</translation>
    </message>
    <message>
        <source>Suggested by Modescope from the findings, not by the analyst.</source>
        <translation>由 Modescope 根据诊断结果提出，并非分析人员的意见。</translation>
    </message>
    <message>
        <source>None given.</source>
        <translation>未给出。</translation>
    </message>
    <message>
        <source>In the folder of the data, this command makes the report again:</source>
        <translation>在数据所在的文件夹中运行以下命令，可重新生成本报告：</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Analyst&apos;s comment</source>
        <translation>分析人员意见</translation>
    </message>
    <message>
        <source>%1 with %2 each, %3, segments of %4 samples at %5</source>
        <translation>%1，每类 %2，%3，片段长 %4 点，采样率 %5</translation>
    </message>
    <message>
        <source>the first paper&apos;s protocol</source>
        <translation>第一篇论文的方案</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>抽取 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>References and tests are segments of the same recordings, which flatters the result.</source>
        <translation>参考样本和测试样本是相同记录的片段，结果会偏于乐观。</translation>
    </message>
    <message>
        <source>For %1, references and tests are segments of the same recording, which flatters the result.</source>
        <translation>对于 %1，参考样本和测试样本是同一记录的片段，结果会偏于乐观。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Worst draw</source>
        <translation>最差一次</translation>
    </message>
    <message>
        <source>Best draw</source>
        <translation>最好一次</translation>
    </message>
    <message>
        <source>With the references</source>
        <translation>含参考样本</translation>
    </message>
    <message>
        <source>True class, taken for:</source>
        <translation>真实类别，被判为：</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Named a class</source>
        <translation>给出类别</translation>
    </message>
    <message>
        <source>Rightly</source>
        <translation>其中正确</translation>
    </message>
    <message>
        <source>Matched nothing</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Segment · %1</source>
        <translation>片段 · %1</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a part of a bearing</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 harmonics of %2 (%3) stand up to %4 dB above the noise.</source>
        <translation>%2（%3）有 %1 个谐波高出噪声，最多达 %4 dB。</translation>
    </message>
    <message>
        <source>Sidebands at the cage&apos;s speed: %1.</source>
        <translation>以保持架频率为间隔的边带：%1 条。</translation>
    </message>
    <message>
        <source>Sidebands at the shaft&apos;s speed: %1.</source>
        <translation>以转频为间隔的边带：%1 条。</translation>
    </message>
    <message>
        <source>%1 at %2 cannot be told from %3 at %4.</source>
        <translation>%2 处的 %1 与 %4 处的 %3 无法区分。</translation>
    </message>
    <message>
        <source>Undecided: the lines may or may not come from the %1</source>
        <translation>无法判定：这些谱线未必来自%1</translation>
    </message>
    <message>
        <source>A longer recording at a steady, measured speed may separate them.</source>
        <translation>在稳定且经实测的转速下采集更长的记录，或许能将其分开。</translation>
    </message>
    <message>
        <source>Undecided: a bearing fault of the %1 or of the %2</source>
        <translation>无法判定：轴承%1或%2故障</translation>
    </message>
    <message>
        <source>Either part could make these lines.</source>
        <translation>两个部件都可能产生这些谱线。</translation>
    </message>
    <message>
        <source>Bearing fault: %1</source>
        <translation>轴承故障：%1</translation>
    </message>
    <message>
        <source>The band is too narrow. Choose one at least %1 Hz wide.</source>
        <translation>频带过窄。请选择至少 %1 Hz 宽的频带。</translation>
    </message>
    <message>
        <source>too short</source>
        <translation>过短</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>采样率过低</translation>
    </message>
    <message>
        <source>too slow and too short</source>
        <translation>采样率过低且过短</translation>
    </message>
    <message>
        <source>The recording is %1: %2 s at %3 Hz. Record at least %4 s at %5 Hz or more.</source>
        <translation>记录%1：%2 s，%3 Hz。请以不低于 %5 Hz 的采样率至少采集 %4 s。</translation>
    </message>
    <message>
        <source>Too faint to name a fault of the %1: %2</source>
        <translation>太微弱，不足以判为%1故障：%2</translation>
    </message>
    <message>
        <source>Also lines of the %1, which may come from the same damage: %2</source>
        <translation>另有%1的谱线，可能源于同一处损伤：%2</translation>
    </message>
    <message>
        <source>%1, %2 peak, %3 % of the power at low frequencies</source>
        <translation>%1，峰值 %2，占低频功率的 %3%</translation>
    </message>
    <message>
        <source>shaft %1, %2</source>
        <translation>轴 %1，%2</translation>
    </message>
    <message>
        <source>Strong 1× (%1): usually unbalance, or a bent shaft, if the overall level is high.</source>
        <translation>1× 较强（%1）：若振动总值较高，通常为不平衡或轴弯曲。</translation>
    </message>
    <message>
        <source>Strong 2× (%1): usually misalignment.</source>
        <translation>2× 较强（%1）：通常为不对中。</translation>
    </message>
    <message>
        <source>A family of %1 shaft harmonics (strongest: %2): usually looseness or rubbing.</source>
        <translation>一族 %1 个转频谐波（最强：%2）：通常为松动或碰摩。</translation>
    </message>
    <message>
        <source>Strong vane pass (%1): usually an uneven gap, or flow far from the design point.</source>
        <translation>叶片通过频率较强（%1）：通常为间隙不均，或流量远离设计工况。</translation>
    </message>
    <message>
        <source>Strong twice mains (%1): usually electrical, such as an uneven air gap or supply.</source>
        <translation>二倍电源频率较强（%1）：通常为电气原因，如气隙不均或供电不平衡。</translation>
    </message>
    <message>
        <source>It cannot be told from a shaft harmonic here.</source>
        <translation>此处无法将其与转频谐波区分。</translation>
    </message>
    <message>
        <source>No bearing fault found</source>
        <translation>未发现轴承故障</translation>
    </message>
    <message>
        <source>No bearing line stands out clearly. That does not rule out early or spread-out wear, poor lubrication, or a fault in another bearing.</source>
        <translation>没有明显突出的轴承谱线。这并不排除早期或分布式磨损、润滑不良，或其他轴承的故障。</translation>
    </message>
    <message>
        <source>Cannot assess the bearings</source>
        <translation>无法评估轴承</translation>
    </message>
    <message>
        <source>%1 rpm, refined from %2</source>
        <translation>%1 r/min，由 %2 修正</translation>
    </message>
    <message>
        <source>%1 rpm, as given</source>
        <translation>%1 r/min，按给定值</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>谱线</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>频率 (Hz)</translation>
    </message>
    <message>
        <source>Order (×)</source>
        <translation>阶次 (×)</translation>
    </message>
    <message>
        <source>Above noise (dB)</source>
        <translation>高出噪声 (dB)</translation>
    </message>
    <message>
        <source>Depth (%)</source>
        <translation>调制深度 (%)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>有变化</translation>
    </message>
    <message numerus="yes">
        <source>Signs of %1 in %2 of %n segment(s)</source>
        <translation>
            <numerusform>%n 个片段中有 %2 个出现“%1”的迹象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed in %1 of %n segment(s)</source>
        <translation>
            <numerusform>%n 个片段中有 %1 个发生变化</numerusform>
        </translation>
    </message>
    <message>
        <source>Like the baseline</source>
        <translation>与基线相似</translation>
    </message>
    <message>
        <source>Changed from the baseline</source>
        <translation>相对基线有变化</translation>
    </message>
    <message>
        <source>No verdict: the evidence conflicts</source>
        <translation>无结论：证据相互矛盾</translation>
    </message>
    <message>
        <source>Matches nothing in this library</source>
        <translation>与此样本库中的类别均不匹配</translation>
    </message>
    <message numerus="yes">
        <source>Most like %1: %2 of %n segment(s)</source>
        <translation>
            <numerusform>最接近“%1”：%n 个片段中的 %2 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is nearest to %1. A fault that comes and goes is still a fault.</source>
        <translation>其余片段最接近%1。时有时无的故障仍然是故障。</translation>
    </message>
    <message>
        <source>This method finds it nearest to %1, but its spectrum fits %2.</source>
        <translation>此方法认为它最接近%1，但其频谱符合%2。</translation>
    </message>
    <message>
        <source>It lies near %1, but not clearly nearer to that than to other classes.</source>
        <translation>它靠近%1，但并不明显比其他类别更近。</translation>
    </message>
    <message>
        <source>It lies within the spread of the references of %1, level included.</source>
        <translation>它位于%1参考样本的分布范围内，振动量级也相符。</translation>
    </message>
    <message>
        <source>%1 times as far from %2 as the spread of those references allows</source>
        <translation>到%2的距离是这些参考样本分布范围的 %1 倍</translation>
    </message>
    <message>
        <source>Its overall level differs by %1.</source>
        <translation>其振动总值相差 %1。</translation>
    </message>
    <message>
        <source>It is %1, but much nearer to that class than to any other.</source>
        <translation>它%1，但离该类别远比其他类别近。</translation>
    </message>
    <message>
        <source>It cannot be called healthy: it is %1.</source>
        <translation>不能判为正常：它%1。</translation>
    </message>
    <message>
        <source>It is %1. This may be a new fault, or a known one at another load or speed.</source>
        <translation>它%1。这可能是新故障，也可能是其他负载或转速下的已知故障。</translation>
    </message>
    <message>
        <source>%1 says %2</source>
        <translation>%1 判为%2</translation>
    </message>
    <message>
        <source>%1 finds it nearest to %2, but no match</source>
        <translation>%1 认为最接近%2，但不匹配</translation>
    </message>
    <message>
        <source>%1 agree.</source>
        <translation>%1 结论一致。</translation>
    </message>
    <message>
        <source>The methods disagree: %1.</source>
        <translation>各方法结论不一致：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The segments disagree: %n of them is/are nearer to %1.</source>
        <translation>
            <numerusform>各片段结论不一致：其中 %n 个更接近%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one reference of %1, which says little about how it varies. Add more for a clear verdict.</source>
        <translation>%1只有一个参考样本，难以反映其波动。请多添加一些，以得到明确的结论。</translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) of this recording is/are in the library, which flatters the result.</source>
        <translation>
            <numerusform>此记录有 %n 个片段已在样本库中，结果会偏于乐观。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) look(s) like %1: %2.</source>
        <translation>
            <numerusform>%n 个片段像%1：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) match(es) nothing: %1.</source>
        <translation>
            <numerusform>%n 个片段无匹配：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>No band sets it apart from %1.</source>
        <translation>没有哪个频带能将它与%1区分开。</translation>
    </message>
    <message>
        <source>It differs from %1 most at %2.</source>
        <translation>它与%1差别最大的频带是 %2。</translation>
    </message>
    <message>
        <source>Among the modes, in %1.</source>
        <translation>在各模态中，差别最大的是 %1。</translation>
    </message>
    <message>
        <source>Confidence: %1</source>
        <translation>置信度：%1</translation>
    </message>
    <message>
        <source>%1, preset %2</source>
        <translation>%1，预设：%2</translation>
    </message>
    <message>
        <source>Mesh %1 ×%2</source>
        <translation>啮合 %1 ×%2</translation>
    </message>
    <message>
        <source>Order of shaft %1</source>
        <translation>轴 %1 的阶次</translation>
    </message>
    <message>
        <source>Peak amplitude</source>
        <translation>单峰幅值</translation>
    </message>
    <message>
        <source>The tachometer gives %1 Hz (%2 rpm), with single turns from %3 to %4 rpm.</source>
        <translation>转速计测得 %1 Hz（%2 r/min），单圈转速在 %3 至 %4 r/min 之间。</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Speed (Hz)</source>
        <translation>转频 (Hz)</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>圈数</translation>
    </message>
    <message>
        <source>Average RMS</source>
        <translation>同步平均有效值</translation>
    </message>
    <message>
        <source>Residual RMS</source>
        <translation>残差有效值</translation>
    </message>
    <message>
        <source>Residual kurtosis</source>
        <translation>残差峭度</translation>
    </message>
    <message>
        <source>FM4</source>
        <translation>FM4</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>级</translation>
    </message>
    <message>
        <source>Teeth</source>
        <translation>齿数</translation>
    </message>
    <message>
        <source>Mesh (Hz)</source>
        <translation>啮合频率 (Hz)</translation>
    </message>
    <message>
        <source>Mesh peak</source>
        <translation>啮合峰值</translation>
    </message>
    <message>
        <source>FM0</source>
        <translation>FM0</translation>
    </message>
    <message>
        <source>Sideband ratio</source>
        <translation>边带比</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>转速</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Order spectrum</source>
        <translation>阶次谱</translation>
    </message>
    <message>
        <source>Shaft %1</source>
        <translation>轴 %1</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>Orders of the average</source>
        <translation>同步平均的阶次谱</translation>
    </message>
    <message>
        <source>Shaft %1, average of %2 turns</source>
        <translation>轴 %1，%2 圈的同步平均</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差信号</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>as in a new machine</source>
        <translation>相当于新机器</translation>
    </message>
    <message>
        <source>acceptable for long-term running</source>
        <translation>可长期运行</translation>
    </message>
    <message>
        <source>too high for long-term running</source>
        <translation>不宜长期运行</translation>
    </message>
    <message>
        <source>high enough to cause damage</source>
        <translation>足以造成损坏</translation>
    </message>
    <message>
        <source>The overall level can cause damage: lower it, or stop the machine as soon as that is safe.</source>
        <translation>振动总值可能造成损坏：请设法降低，或在确保安全的前提下尽快停机。</translation>
    </message>
    <message>
        <source>The overall level is too high for long-term running: find its cause, and plan the repair.</source>
        <translation>振动总值过高，不宜长期运行：请查明原因并安排检修。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Peak to peak</source>
        <translation>峰峰值</translation>
    </message>
    <message>
        <source>Crest factor</source>
        <translation>峰值因子</translation>
    </message>
    <message>
        <source>Velocity RMS, %1 to %2 Hz</source>
        <translation>速度有效值，%1 至 %2 Hz</translation>
    </message>
    <message>
        <source>No zone.</source>
        <translation>无评价区域。</translation>
    </message>
    <message>
        <source>Zone %1: %2 (%3: B above %4, C above %5, D above %6 mm/s RMS).</source>
        <translation>%1 区：%2（%3：速度有效值高于 %4 为 B 区，高于 %5 为 C 区，高于 %6 mm/s 为 D 区）。</translation>
    </message>
    <message>
        <source>This holds from 600 rpm up. For a slower machine, give the shaft speed.</source>
        <translation>这适用于 600 r/min 及以上。转速更低的机器请给出转速。</translation>
    </message>
    <message>
        <source>GMF</source>
        <translation>GMF</translation>
    </message>
    <message>
        <source>Vane pass</source>
        <translation>叶片通过频率</translation>
    </message>
    <message>
        <source>2×mains</source>
        <translation>2×电源频率</translation>
    </message>
    <message>
        <source>BPFI</source>
        <translation>BPFI</translation>
    </message>
    <message>
        <source>BPFO</source>
        <translation>BPFO</translation>
    </message>
    <message>
        <source>2×BSF</source>
        <translation>2×BSF</translation>
    </message>
    <message>
        <source>FTF</source>
        <translation>FTF</translation>
    </message>
    <message>
        <source>inner race</source>
        <translation>内圈</translation>
    </message>
    <message>
        <source>outer race</source>
        <translation>外圈</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>滚动体</translation>
    </message>
    <message>
        <source>cage</source>
        <translation>保持架</translation>
    </message>
    <message>
        <source>bearing %1</source>
        <translation>轴承 %1</translation>
    </message>
    <message>
        <source>%1 on shaft %2</source>
        <translation>轴 %2 上的 %1</translation>
    </message>
    <message>
        <source>%1 FTF</source>
        <translation>%1 FTF</translation>
    </message>
    <message>
        <source>%1 to %2 Hz</source>
        <translation>%1 至 %2 Hz</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Energy (%)</source>
        <translation>能量 (%)</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>most telling</source>
        <translation>最敏感</translation>
    </message>
    <message>
        <source>The modes and the residue sum to the signal within %1 of its RMS.</source>
        <translation>各模态与余量之和等于原信号，误差不超过其有效值的 %1。</translation>
    </message>
    <message>
        <source>%1 is the most telling: it has the greatest kurtosis times correlation with the signal.</source>
        <translation>%1 最敏感：其峭度与同原信号的相关系数之积最大。</translation>
    </message>
    <message>
        <source>What the chosen modes leave out has %1 % of the signal&apos;s RMS.</source>
        <translation>所选模态之外的部分占信号有效值的 %1%。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Sum of the chosen modes</source>
        <translation>所选模态之和</translation>
    </message>
    <message>
        <source>RMS amplitude</source>
        <translation>有效值</translation>
    </message>
    <message>
        <source>Hilbert spectrum</source>
        <translation>希尔伯特谱</translation>
    </message>
    <message>
        <source>Marginal spectrum, in bands of %1</source>
        <translation>边际谱，频带宽 %1</translation>
    </message>
    <message>
        <source>Marginal spectrum</source>
        <translation>边际谱</translation>
    </message>
    <message>
        <source>Nearest reference: %1</source>
        <translation>最近的参考样本：%1</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Envelope spectrum</source>
        <translation>包络谱</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Amplitude spectrum</source>
        <translation>幅值谱</translation>
    </message>
    <message>
        <source>Power spectral density</source>
        <translation>功率谱密度</translation>
    </message>
    <message>
        <source>Squared envelope spectrum</source>
        <translation>平方包络谱</translation>
    </message>
    <message>
        <source>Cepstrum</source>
        <translation>倒谱</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>时频谱</translation>
    </message>
    <message>
        <source>Kurtogram</source>
        <translation>谱峭度图</translation>
    </message>
    <message>
        <source>prewhitened</source>
        <translation>已预白化</translation>
    </message>
    <message>
        <source>Power density</source>
        <translation>功率密度</translation>
    </message>
    <message>
        <source>Peak-to-peak amplitude</source>
        <translation>峰峰值</translation>
    </message>
    <message>
        <source>Quefrency</source>
        <translation>倒频率</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>阶次</translation>
    </message>
    <message>
        <source>CPM</source>
        <translation>CPM</translation>
    </message>
    <message>
        <source>%1 RMS/√Hz</source>
        <translation>%1 RMS/√Hz</translation>
    </message>
    <message>
        <source>Spectral kurtosis</source>
        <translation>谱峭度</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>dB re 1 %1</source>
        <translation>dB，基准 1 %1</translation>
    </message>
    <message>
        <source>The kurtogram chooses the band from %1.</source>
        <translation>谱峭度图选出的频带为 %1。</translation>
    </message>
    <message>
        <source>Resolution: %1. Averages: %2.</source>
        <translation>分辨率：%1。平均次数：%2。</translation>
    </message>
    <message>
        <source>Speed: %1.</source>
        <translation>转速：%1。</translation>
    </message>
    <message>
        <source>Spacing (Hz)</source>
        <translation>间隔 (Hz)</translation>
    </message>
    <message>
        <source>Lies at</source>
        <translation>对应</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>频带数</translation>
    </message>
    <message>
        <source>Most impulsive</source>
        <translation>冲击性最强</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Choose a shorter span, or close other programs.</source>
        <translation>内存不足。请选择更短的区段，或关闭其他程序。</translation>
    </message>
    <message>
        <source>Something went wrong inside Modescope (%1). Please report it.</source>
        <translation>Modescope 内部出错（%1）。请报告此问题。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>IMF %1</source>
        <translation>IMF %1</translation>
    </message>
    <message>
        <source>Days since %1</source>
        <translation>自 %1 起的天数</translation>
    </message>
    <message>
        <source>Hours since %1</source>
        <translation>自 %1 起的小时数</translation>
    </message>
    <message>
        <source>Minutes since %1</source>
        <translation>自 %1 起的分钟数</translation>
    </message>
    <message>
        <source>First alarm</source>
        <translation>首次报警</translation>
    </message>
    <message>
        <source>End of baseline</source>
        <translation>基线结束</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>In alarm</source>
        <translation>报警中</translation>
    </message>
    <message>
        <source>Spectral rise</source>
        <translation>频谱升幅</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Change from the baseline</source>
        <translation>相对基线的变化</translation>
    </message>
    <message>
        <source>%1 (number %2 of %3)</source>
        <translation>%1（第 %2 条，共 %3 条）</translation>
    </message>
    <message>
        <source>The latest RMS is %1, which is %2 times the baseline&apos;s.</source>
        <translation>最新的有效值为 %1，是基线的 %2 倍。</translation>
    </message>
    <message>
        <source>the files&apos; names</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>the folders&apos; names</source>
        <translation>文件夹名</translation>
    </message>
    <message>
        <source>the times of modification, in UTC</source>
        <translation>修改时间 (UTC)</translation>
    </message>
    <message>
        <source>what you gave</source>
        <translation>您的输入</translation>
    </message>
    <message>
        <source>the files&apos; contents</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>In the order of their names.</source>
        <translation>按名称排序。</translation>
    </message>
    <message>
        <source>In the order given.</source>
        <translation>按给定顺序排列。</translation>
    </message>
    <message>
        <source>Dated from %1.</source>
        <translation>日期取自%1。</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>ALARM</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>above</source>
        <translation>超限</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Baseline: numbers %1 to %2.</source>
        <translation>基线：第 %1 至 %2 条。</translation>
    </message>
    <message>
        <source>Velocity raises no alarm, since that takes recordings of at least 1 s.</source>
        <translation>振动速度不参与报警，因为这需要至少 1 s 的记录。</translation>
    </message>
    <message>
        <source>No alarm now, but one from %1</source>
        <translation>目前无报警，但曾报警于 %1</translation>
    </message>
    <message>
        <source>Alarm since %1</source>
        <translation>报警始于 %1</translation>
    </message>
    <message>
        <source>In alarm, first from %1</source>
        <translation>报警中，首次报警于 %1</translation>
    </message>
    <message>
        <source>First above its limit for %1 in a row: %2.</source>
        <translation>最先连续 %1 次超限的指标：%2。</translation>
    </message>
    <message>
        <source>The present alarm began with %1.</source>
        <translation>本次报警始于 %1。</translation>
    </message>
    <message>
        <source>In alarm now: %1.</source>
        <translation>当前报警的指标：%1。</translation>
    </message>
    <message>
        <source>Too few recordings for an alarm</source>
        <translation>记录太少，无法报警</translation>
    </message>
    <message>
        <source>The baseline and %1 in a row after it take %2.</source>
        <translation>基线加上其后连续 %1 条，共需 %2 条。</translation>
    </message>
    <message numerus="yes">
        <source>No sustained rise in %n recording(s)</source>
        <translation>
            <numerusform>%n 条记录中没有持续上升</numerusform>
        </translation>
    </message>
    <message>
        <source>The latest is above a limit (%1), but not yet for %2 in a row. Measure again soon.</source>
        <translation>最新一条已超限（%1），但尚未连续 %2 次。请尽快复测。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>升幅</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of other kinds was/were passed over.</source>
        <translation>
            <numerusform>已跳过 %n 个其他类型的文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) was/were taken from an interrupted run.</source>
        <translation>
            <numerusform>%n 条结果取自一次中断的运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be written, so an interrupted run would start again.</source>
        <translation>无法写入 %1，因此运行中断后将从头开始。</translation>
    </message>
    <message>
        <source>Results from .jsonl files keep the settings that they were made with.</source>
        <translation>来自 .jsonl 文件的结果保留其生成时的设置。</translation>
    </message>
    <message>
        <source>Summary report</source>
        <translation>汇总报告</translation>
    </message>
    <message>
        <source>%1 machines</source>
        <translation>%1 台机器</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>In alarm: %1 of %2 trends</source>
        <translation>%2 条趋势中有 %1 条在报警</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未分级</translation>
    </message>
    <message>
        <source>Only a comparison with a library has a grade.</source>
        <translation>只有与样本库的比较才有置信度等级。</translation>
    </message>
    <message>
        <source>The highest is zone %1, in %2.</source>
        <translation>最高为 %1 区，见 %2。</translation>
    </message>
    <message>
        <source>The analyst has given no rating, and no overall level has a zone.</source>
        <translation>分析人员未作评定，各振动总值也都没有评价区域。</translation>
    </message>
    <message>
        <source>Examine the recordings with an alert, from the top of the list.</source>
        <translation>请从列表顶部开始，逐一检查有警告的记录。</translation>
    </message>
    <message>
        <source>Find the cause of the rise, and measure more often until then.</source>
        <translation>请查明上升的原因，在此之前缩短测量周期。</translation>
    </message>
    <message>
        <source>Have an analyst look at those that could not be read or decided.</source>
        <translation>请分析人员查看无法读取或无法判定的记录。</translation>
    </message>
    <message>
        <source>None can be suggested for recordings that were not judged.</source>
        <translation>对未判定的记录无法提出建议。</translation>
    </message>
    <message>
        <source>These recordings call for no repair. Keep measuring at the usual interval.</source>
        <translation>这些记录表明无需检修。请按常规周期继续测量。</translation>
    </message>
    <message>
        <source>Those that call for attention first</source>
        <translation>最需要关注的记录</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>%1 区</translation>
    </message>
    <message>
        <source>Their indicators</source>
        <translation>这些记录的指标</translation>
    </message>
    <message>
        <source>All recordings, worst first</source>
        <translation>全部记录，最差的在前</translation>
    </message>
    <message>
        <source>Nothing to show. A trend needs several recordings that are known to be of one machine.</source>
        <translation>无可显示的内容。趋势需要多条已知属于同一台机器的记录。</translation>
    </message>
    <message>
        <source>Indicators, with the baseline shaded</source>
        <translation>各项指标，阴影部分为基线</translation>
    </message>
    <message>
        <source>The levels of the fault lines</source>
        <translation>故障谱线的幅值</translation>
    </message>
    <message>
        <source>The spectra, and their change</source>
        <translation>频谱及其变化</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误与警告</translation>
    </message>
    <message>
        <source>The files, and the spans that were analysed</source>
        <translation>文件及所分析的区段</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>从 %2 起 %1 点</translation>
    </message>
    <message>
        <source>Settings %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>片段数</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>平均距离</translation>
    </message>
    <message>
        <source>The speed of %1 is over 10 % away from the references&apos; %2.</source>
        <translation>转速 %1 与参考样本的 %2 相差超过 10%。</translation>
    </message>
    <message>
        <source>The load is %1, but that of the references %2.</source>
        <translation>负载为 %1，而参考样本的负载为 %2。</translation>
    </message>
    <message>
        <source>The recording or a reference has no unit. The result holds only if that is in %1.</source>
        <translation>记录或某个参考样本没有单位。仅当其单位为 %1 时结果才成立。</translation>
    </message>
    <message>
        <source>A segment lasts %1, less than one turn of the slowest shaft (%2), so it can miss a fault.</source>
        <translation>一个片段长 %1，不足最慢的轴转一圈（%2），因此可能漏掉故障。</translation>
    </message>
    <message>
        <source>The references come from several machines or measuring points. Name the recording&apos;s.</source>
        <translation>参考样本来自多台机器或多个测点。请指明此记录的机器和测点。</translation>
    </message>
    <message>
        <source>The channel is %1, but that of the references %2. Is it the same sensor?</source>
        <translation>通道为 %1，而参考样本的通道为 %2。是同一个传感器吗？</translation>
    </message>
    <message>
        <source>The library holds simulated references, which say nothing about a real machine.</source>
        <translation>样本库含有仿真的参考样本，它们不能说明真实机器的状况。</translation>
    </message>
    <message>
        <source>The recording was resampled from %1 to the library&apos;s %2.</source>
        <translation>记录已从 %1 重采样到样本库的 %2。</translation>
    </message>
    <message>
        <source>The references were resampled from %1 to the recording&apos;s %2.</source>
        <translation>参考样本已从 %1 重采样到记录的 %2。</translation>
    </message>
    <message>
        <source>Some references were resampled from %1 to %2.</source>
        <translation>部分参考样本已从 %1 重采样到 %2。</translation>
    </message>
    <message>
        <source>Its levels were corrected by %1 for its speed.</source>
        <translation>其幅值已按转速修正 %1。</translation>
    </message>
    <message>
        <source>The last %1 fill no segment and were not used.</source>
        <translation>最后 %1 不足一个片段，未予使用。</translation>
    </message>
    <message>
        <source>The recording was converted from %1 to %2.</source>
        <translation>记录已从 %1 换算为 %2。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>Channels compared: %1.</source>
        <translation>比较的通道：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) of other machines or measuring points did not compete.</source>
        <translation>
            <numerusform>其他机器或测点的 %n 个参考样本未参与比较。</numerusform>
        </translation>
    </message>
    <message>
        <source>The faster recordings were resampled to %1.</source>
        <translation>采样率较高的记录已重采样到 %1。</translation>
    </message>
    <message>
        <source>Some recordings have no unit. The result holds only if they are in that of the others.</source>
        <translation>部分记录没有单位。仅当其单位与其他记录相同时结果才成立。</translation>
    </message>
    <message>
        <source>This recording</source>
        <translation>本记录</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>片段 %1</translation>
    </message>
    <message>
        <source>Reference %1 (%2)</source>
        <translation>参考样本 %1 (%2)</translation>
    </message>
    <message>
        <source>The recording has no unit, so its amplitudes cannot be held against any limit.</source>
        <translation>记录没有单位，因此其幅值无法与任何限值比较。</translation>
    </message>
    <message>
        <source>Vibration report</source>
        <translation>振动分析报告</translation>
    </message>
    <message>
        <source>Velocity at low frequencies</source>
        <translation>低频段振动速度</translation>
    </message>
    <message>
        <source>Low frequencies</source>
        <translation>低频段</translation>
    </message>
    <message>
        <source>The recording and its spectrum</source>
        <translation>记录及其频谱</translation>
    </message>
    <message>
        <source>The recording and its spectrum, with the machine&apos;s lines</source>
        <translation>记录及其频谱，标有机器的特征频率</translation>
    </message>
    <message>
        <source>The strongest peaks</source>
        <translation>最强的谱峰</translation>
    </message>
    <message>
        <source>There is no verdict on the bearings.</source>
        <translation>没有关于轴承的结论。</translation>
    </message>
    <message>
        <source>The envelope spectrum of the most impulsive band</source>
        <translation>冲击性最强频带的包络谱</translation>
    </message>
    <message>
        <source>How often impacts repeat, with the bearing&apos;s lines</source>
        <translation>冲击的重复频率，标有轴承的特征频率</translation>
    </message>
    <message>
        <source>The lines that were found</source>
        <translation>找到的谱线</translation>
    </message>
    <message>
        <source>Where the machine&apos;s lines are expected</source>
        <translation>机器特征频率的理论位置</translation>
    </message>
    <message>
        <source>Speed and order spectrum</source>
        <translation>转速与阶次谱</translation>
    </message>
    <message>
        <source>The average turn of shaft %1</source>
        <translation>轴 %1 的时域同步平均</translation>
    </message>
    <message>
        <source>Indicators of the shafts</source>
        <translation>各轴的指标</translation>
    </message>
    <message>
        <source>Indicators of the gears</source>
        <translation>各齿轮的指标</translation>
    </message>
    <message>
        <source>The modes (EEMD) from %1 to %2</source>
        <translation>%1 至 %2 的各模态 (EEMD)</translation>
    </message>
    <message>
        <source>What each mode holds</source>
        <translation>各模态的成分</translation>
    </message>
    <message>
        <source>There is no reference to compare them with.</source>
        <translation>没有可供比较的参考样本。</translation>
    </message>
    <message>
        <source>The probability density of each mode</source>
        <translation>各模态的概率密度</translation>
    </message>
    <message>
        <source>The probability density of each mode over those of the nearest references, headed by its part of the statistical distance</source>
        <translation>各模态的概率密度与最近参考样本的对比，标题为其对统计距离的贡献</translation>
    </message>
    <message>
        <source>The distance of each segment to each class. The lowest curve is the nearest</source>
        <translation>各片段到各类别的距离。最低的曲线最接近</translation>
    </message>
    <message>
        <source>The classes, nearest first (%1)</source>
        <translation>各类别，最近的在前（%1）</translation>
    </message>
    <message>
        <source>Band levels against those of the nearest classes. Shaded bands differ most</source>
        <translation>各频带幅值与最近类别的对比。阴影频带差别最大</translation>
    </message>
    <message>
        <source>Overall levels</source>
        <translation>振动总值</translation>
    </message>
    <message>
        <source>None. The span shows no clipping, gap, missing value or large offset.</source>
        <translation>无。该区段没有削波、间断、缺失值或较大的直流偏置。</translation>
    </message>
    <message>
        <source>Nothing to show.</source>
        <translation>无可显示的内容。</translation>
    </message>
    <message>
        <source>%1 samples from sample %2 on, of %3, which is %4 to %5 at %6</source>
        <translation>从第 %2 点起的 %1 点（共 %3 点），即 %4 至 %5，采样率 %6</translation>
    </message>
    <message>
        <source>For the library: %1.</source>
        <translation>用于样本库：%1。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>样本库</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Compared: %1. The last was added on %2.</source>
        <translation>参与比较：%1。最后一个添加于 %2。</translation>
    </message>
    <message>
        <source>None, since the example is computed and has no file.</source>
        <translation>无，因为示例由计算得出，没有文件。</translation>
    </message>
    <message>
        <source>Read with</source>
        <translation>读取设置</translation>
    </message>
    <message>
        <source>What the file states</source>
        <translation>按文件注明的信息</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>工况</translation>
    </message>
    <message>
        <source>Diagnosis and modes</source>
        <translation>诊断与模态</translation>
    </message>
    <message>
        <source>Bearings</source>
        <translation>轴承</translation>
    </message>
    <message>
        <source>Band: %1</source>
        <translation>频带：%1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>振动值</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>By comparison with recordings of known conditions.</source>
        <translation>通过与已知状态的记录比较得出。</translation>
    </message>
    <message>
        <source>No diagnosis was made</source>
        <translation>未作诊断</translation>
    </message>
    <message>
        <source>That takes a library of references, or the speed and the bearing.</source>
        <translation>诊断需要样本库，或转速和轴承。</translation>
    </message>
    <message>
        <source>Confidence is how sure the finding is, not how bad.</source>
        <translation>置信度表示结果有多可靠，而非故障有多严重。</translation>
    </message>
    <message>
        <source>Check the machine for “%1”.</source>
        <translation>请检查机器是否存在“%1”问题。</translation>
    </message>
    <message>
        <source>Have an analyst look at the machine, since it is in none of the known conditions.</source>
        <translation>机器不属于任何已知状态，请分析人员查看。</translation>
    </message>
    <message>
        <source>Confirm the bearing fault with a second measurement, check the lubrication, and plan to replace the bearing. Measure more often until then.</source>
        <translation>请复测以确认轴承故障，检查润滑，并安排更换轴承。在此之前缩短测量周期。</translation>
    </message>
    <message>
        <source>Measure again, so that the bearings can be assessed.</source>
        <translation>请重新测量，以便评估轴承。</translation>
    </message>
    <message>
        <source>None can be suggested without a diagnosis.</source>
        <translation>没有诊断，无法提出建议。</translation>
    </message>
    <message>
        <source>This recording calls for no repair. Keep measuring at the usual interval.</source>
        <translation>此记录表明无需检修。请按常规周期继续测量。</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>%1 RMS</source>
        <translation>%1（有效值）</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>测量信息</translation>
    </message>
    <message>
        <source>Overall level</source>
        <translation>振动总值</translation>
    </message>
    <message>
        <source>The analyst has given no rating, and the overall level has no zone.</source>
        <translation>分析人员未作评定，振动总值也没有评价区域。</translation>
    </message>
    <message>
        <source>Damage to a bearing or a gear can be advanced while this level is still low.</source>
        <translation>即使该值仍然较低，轴承或齿轮的损伤也可能已经很严重。</translation>
    </message>
    <message>
        <source>Further warnings about the data: %1.</source>
        <translation>其他数据警告：%1。</translation>
    </message>
    <message>
        <source>simulated housing</source>
        <translation>仿真箱体</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>仿真：%1</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>chipped tooth</source>
        <translation>轮齿缺损</translation>
    </message>
    <message>
        <source>imbalance</source>
        <translation>不平衡</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>采样点</translation>
    </message>
    <message>
        <source>It states its own sample rate of %1, which is used.</source>
        <translation>文件自身注明采样率为 %1，已采用该值。</translation>
    </message>
    <message>
        <source>No bearing verdict: %1</source>
        <translation>没有轴承结论：%1</translation>
    </message>
    <message>
        <source>No verdict of the library: %1</source>
        <translation>没有样本库结论：%1</translation>
    </message>
    <message>
        <source>IMFs of %1</source>
        <translation>%1 的 IMF</translation>
    </message>
    <message>
        <source>To its class</source>
        <translation>到本类</translation>
    </message>
    <message>
        <source>To the next</source>
        <translation>到次近类</translation>
    </message>
    <message>
        <source>%1, trained on %2 samples: %3 of %4 test samples are right. The first of each class are listed, with their features and their distances to the hyperplanes.</source>
        <translation>%1，用 %2 个样本训练：%4 个测试样本中 %3 个正确。表中列出每类的前几个样本及其特征和到各超平面的距离。</translation>
    </message>
    <message>
        <source>AR-SVM table %1</source>
        <translation>AR-SVM 表 %1</translation>
    </message>
    <message>
        <source>Accuracy of each class</source>
        <translation>各类别的准确率</translation>
    </message>
    <message>
        <source>Curves of %1</source>
        <translation>%1 的曲线</translation>
    </message>
    <message>
        <source>unnamed machine</source>
        <translation>未命名机器</translation>
    </message>
    <message>
        <source>unnamed point</source>
        <translation>未命名测点</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>无单位</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>scale and bearings as for %1</source>
        <translation>比例系数和轴承同 %1</translation>
    </message>
    <message>
        <source>All have the same date, so they are numbered instead.</source>
        <translation>所有记录的日期相同，因此改用序号。</translation>
    </message>
    <message>
        <source>They have no dates, so they are numbered instead.</source>
        <translation>这些记录没有日期，因此改用序号。</translation>
    </message>
    <message>
        <source>%1 of %2 have no date, so all are numbered instead. Check their order.</source>
        <translation>%2 条记录中有 %1 条没有日期，因此全部改用序号。请检查其顺序。</translation>
    </message>
    <message>
        <source>The speed varies from %1 to %2 rpm, and levels follow it. Trend one speed at a time.</source>
        <translation>转速在 %1 至 %2 r/min 之间变化，振动值会随之变化。请按同一转速分别分析趋势。</translation>
    </message>
    <message>
        <source>The load varies, and levels follow it. Trend one load at a time.</source>
        <translation>负载有变化，振动值会随之变化。请按同一负载分别分析趋势。</translation>
    </message>
    <message>
        <source>Their lengths range from %1 to %2 samples. Check that all are the same measurement.</source>
        <translation>其长度从 %1 点到 %2 点不等。请确认它们是同一种测量。</translation>
    </message>
    <message>
        <source>Their channels have different names. Check that all are of one sensor.</source>
        <translation>其通道名称不同。请确认它们来自同一个传感器。</translation>
    </message>
    <message>
        <source>They come from %1 folders, and are taken to be of one machine. If they are not, set the folders apart.</source>
        <translation>它们来自 %1 个文件夹，被视为同一台机器。如果不是，请将各文件夹分开。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) repeats/repeat another, byte for byte.</source>
        <translation>
            <numerusform>%n 个文件与另一文件逐字节相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>The chosen baseline runs past the last recording. Choose an earlier or a shorter one.</source>
        <translation>所选基线超出了最后一条记录。请选择更早或更短的基线。</translation>
    </message>
    <message>
        <source>Levels rise within the baseline, so it may not be healthy. Choose a shorter one.</source>
        <translation>振动值在基线内已在上升，基线可能并非正常状态。请选择更短的基线。</translation>
    </message>
    <message>
        <source>Most of the baseline already shows a fault or a high level, so no alarm does not mean health.</source>
        <translation>基线的大部分记录已显示故障或振动偏高，因此无报警并不代表正常。</translation>
    </message>
    <message>
        <source>The recordings form %1 trends, since they differ in folder, machine, point, channel, unit, rate or settings. This one has %2 of them.</source>
        <translation>由于文件夹、机器、测点、通道、单位、采样率或设置不同，这些记录构成 %1 条趋势。本趋势含其中 %2 条记录。</translation>
    </message>
    <message>
        <source>%1 × %2 mm. As PNG, %3 × %4 pixels.</source>
        <translation>%1 × %2 mm。PNG 为 %3 × %4 像素。</translation>
    </message>
    <message>
        <source>Copying the figure</source>
        <translation>正在复制图</translation>
    </message>
    <message>
        <source>Copied the figure.</source>
        <translation>已复制图。</translation>
    </message>
    <message numerus="yes">
        <source>%n channel(s)</source>
        <translation>
            <numerusform>%n 个通道</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>前 %1 页，共 %2</translation>
    </message>
    <message>
        <source>For files that have several: a position, a name or a part of one, such as &quot;DE&quot;. Put + between those that the library compares together.</source>
        <translation>用于多通道文件：序号、名称或名称的一部分，如“DE”。由样本库一起比较的通道之间用 + 连接。</translation>
    </message>
    <message>
        <source>the only one</source>
        <translation>唯一的通道</translation>
    </message>
    <message>
        <source>Samples per second, for the files that do not state it.</source>
        <translation>每秒采样点数，用于未注明采样率的文件。</translation>
    </message>
    <message>
        <source>the files&apos; own</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>The shaft&apos;s speed in all recordings.</source>
        <translation>所有记录的转速。</translation>
    </message>
    <message>
        <source>a number above 0, such as 1480</source>
        <translation>大于 0 的数，如 1480</translation>
    </message>
    <message>
        <source>As for one recording: a name from the catalogue, a geometry or four multiples. With the speed, it gives a bearing verdict and the levels of the fault lines.</source>
        <translation>与单条记录相同：目录中的型号、几何参数或四个特征倍数。配合转速，可得到轴承结论和故障谱线的幅值。</translation>
    </message>
    <message>
        <source>such as 6205</source>
        <translation>如 6205</translation>
    </message>
    <message>
        <source>Same settings as the open recording</source>
        <translation>与打开的记录设置相同</translation>
    </message>
    <message>
        <source>Read all files as the open recording is read, and take its channel, machine, gears and tachometer.</source>
        <translation>按当前打开记录的方式读取所有文件，并沿用其通道、机器、齿轮和转速计。</translation>
    </message>
    <message>
        <source>Same settings as %1</source>
        <translation>与 %1 设置相同</translation>
    </message>
    <message>
        <source>Ask the library</source>
        <translation>使用样本库</translation>
    </message>
    <message>
        <source>Give each recording the library&apos;s verdict, with the settings of the Diagnosis view. Without it a batch is much faster.</source>
        <translation>按“诊断”视图的设置，为每条记录给出样本库的结论。不使用时批量处理会快得多。</translation>
    </message>
    <message>
        <source>Open a library for verdicts…</source>
        <translation>打开样本库以得出结论…</translation>
    </message>
    <message>
        <source>Ask %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Missing sample rate</source>
        <translation>缺少的采样率</translation>
    </message>
    <message>
        <source>Channel to analyse</source>
        <translation>要分析的通道</translation>
    </message>
    <message>
        <source>Choose a channel</source>
        <translation>选择通道</translation>
    </message>
    <message>
        <source>How fast were they sampled? Some do not state it, and every frequency depends on it.</source>
        <translation>它们的采样率是多少？有些文件未注明，而所有频率都取决于它。</translation>
    </message>
    <message>
        <source>Which channel is to be analysed? Some have several.</source>
        <translation>要分析哪个通道？有些文件有多个通道。</translation>
    </message>
    <message>
        <source>The answer holds for all files that leave it open, such as %1.</source>
        <translation>此回答适用于所有未指明的文件，如 %1。</translation>
    </message>
    <message>
        <source>Use for all</source>
        <translation>全部应用</translation>
    </message>
    <message>
        <source>Summary of the batch</source>
        <translation>批量处理摘要</translation>
    </message>
    <message>
        <source>Details of the row</source>
        <translation>该行的详情</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Working: %1.</source>
        <translation>正在处理：%1。</translation>
    </message>
    <message>
        <source>Stopped after %1.</source>
        <translation>已在 %1 处停止。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) wait for your answer.</source>
        <translation>
            <numerusform>%n 个记录正在等待您的回答。</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Choose a row to read its findings. Enter or a double click opens its recording.</source>
        <translation>选择一行以查看其结果。按回车键或双击可打开该记录。</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Results to open again (*.jsonl)</source>
        <translation>可再次打开的结果 (*.jsonl)</translation>
    </message>
    <message>
        <source>Export the Batch</source>
        <translation>导出批量结果</translation>
    </message>
    <message>
        <source>Recordings of the batch</source>
        <translation>批量处理的记录</translation>
    </message>
    <message>
        <source>Which of many recordings need attention?</source>
        <translation>众多记录中，哪些需要关注？</translation>
    </message>
    <message>
        <source>Choose a folder, or drop it on this window. Its recordings are listed with their verdicts and levels, worst first.</source>
        <translation>选择一个文件夹，或将其拖到此窗口。其中的记录将连同结论和振动值一起列出，最差的在前。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Open results…</source>
        <translation>打开结果…</translation>
    </message>
    <message>
        <source>Bearing verdict</source>
        <translation>轴承结论</translation>
    </message>
    <message>
        <source>Lines found</source>
        <translation>找到的谱线</translation>
    </message>
    <message>
        <source>The machine&apos;s frequencies</source>
        <translation>机器的特征频率</translation>
    </message>
    <message>
        <source>No family of lines stands clear of the noise.</source>
        <translation>没有明显高出噪声的谱线族。</translation>
    </message>
    <message>
        <source>Evidence of a bearing fault</source>
        <translation>轴承故障的证据</translation>
    </message>
    <message>
        <source>Fault lines</source>
        <translation>故障谱线</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>特征频率</translation>
    </message>
    <message>
        <source>Give the speed and the bearing</source>
        <translation>请给出转速和轴承</translation>
    </message>
    <message>
        <source>A damaged bearing knocks at rates that follow from these two. No library is needed.</source>
        <translation>受损轴承的冲击频率由这两项决定。无需样本库。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>None. Its view says why.</source>
        <translation>无。原因见对应视图。</translation>
    </message>
    <message>
        <source>Needs the bearing.</source>
        <translation>需要轴承。</translation>
    </message>
    <message>
        <source>Needs the speed.</source>
        <translation>需要转速。</translation>
    </message>
    <message>
        <source>Bearing finding</source>
        <translation>轴承结果</translation>
    </message>
    <message>
        <source>Library finding</source>
        <translation>样本库结果</translation>
    </message>
    <message>
        <source>The two disagree.</source>
        <translation>两者不一致。</translation>
    </message>
    <message>
        <source>Needs speed and bearing.</source>
        <translation>需要转速和轴承。</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>Needs references.</source>
        <translation>需要参考样本。</translation>
    </message>
    <message>
        <source>Tracked speed</source>
        <translation>跟踪的转速</translation>
    </message>
    <message>
        <source>Shafts</source>
        <translation>各轴</translation>
    </message>
    <message>
        <source>Choose a shaft to see its average.</source>
        <translation>选择一根轴，查看其同步平均。</translation>
    </message>
    <message>
        <source>Parts of the gear analysis</source>
        <translation>齿轮分析的各部分</translation>
    </message>
    <message>
        <source>Speed and orders</source>
        <translation>转速与阶次</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>阶次</translation>
    </message>
    <message>
        <source>Shaft average</source>
        <translation>同步平均</translation>
    </message>
    <message>
        <source>Each gear</source>
        <translation>各齿轮</translation>
    </message>
    <message>
        <source>Gears are followed by a tachometer</source>
        <translation>齿轮分析需要转速计</translation>
    </message>
    <message>
        <source>Its pulses give the shaft&apos;s angle, so that the turns of each shaft can be averaged even while the speed changes. Name its channel, and say how many pulses it gives in a turn.</source>
        <translation>其脉冲给出轴的转角，即使转速变化也能对各轴逐圈平均。请指定其通道，并给出每转脉冲数。</translation>
    </message>
    <message>
        <source>Findings of the check</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Each recording is left out in turn and compared with the others by its spectrum. Double-click a finding to select its references.</source>
        <translation>依次留出每条记录，按频谱与其他记录比较。双击一项结果可选中其参考样本。</translation>
    </message>
    <message>
        <source>Map of the references</source>
        <translation>参考样本分布图</translation>
    </message>
    <message>
        <source>References with like spectra lie together. Click one to select it.</source>
        <translation>频谱相似的参考样本彼此靠近。单击可选中。</translation>
    </message>
    <message>
        <source>Distances between the classes</source>
        <translation>类别之间的距离</translation>
    </message>
    <message>
        <source>Between the nearest recordings of two classes, in units of one segment&apos;s scatter. Shaded pairs are near. The diagonal is the usual distance between the recordings of one class.</source>
        <translation>两个类别中最接近的记录之间的距离，以单个片段的离散度为单位。带阴影的两类彼此接近。对角线为同一类别各记录之间的通常距离。</translation>
    </message>
    <message>
        <source>The simulated example&apos;s library (not kept)</source>
        <translation>仿真示例的样本库（不保存）</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Add the selection as…</source>
        <translation>将选区添加为…</translation>
    </message>
    <message>
        <source>Parts of the library</source>
        <translation>样本库的各部分</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Add a folder for each class…</source>
        <translation>按类别添加文件夹…</translation>
    </message>
    <message>
        <source>Open a library…</source>
        <translation>打开样本库…</translation>
    </message>
    <message>
        <source>%1 has no references yet</source>
        <translation>%1 尚无参考样本</translation>
    </message>
    <message>
        <source>No library is open</source>
        <translation>未打开样本库</translation>
    </message>
    <message>
        <source>A library holds labelled examples of your machine&apos;s conditions. Select a stretch of a recording whose condition you know, and add it. One example of each condition is enough.</source>
        <translation>样本库保存机器各种状态的带标签样例。请在状态已知的记录中选取一段并添加。每种状态一个样例即可。</translation>
    </message>
    <message>
        <source>The shaft&apos;s speed. It is refined from the 1× peak where that is clear.</source>
        <translation>轴的转速。1× 谱峰明显时会据此修正。</translation>
    </message>
    <message>
        <source>A name from the catalogue; or balls, ball diameter, pitch diameter and contact angle, as 9,0.3126,1.537,0; or the multiples BPFO, BPFI, FTF and BSF. Put + between several, and @2 after one that sits on shaft 2.</source>
        <translation>目录中的型号；或滚动体个数、滚动体直径、节圆直径和接触角，如 9,0.3126,1.537,0；或特征倍数 BPFO、BPFI、FTF 和 BSF。多个轴承之间用 + 连接，位于轴 2 上的在其后加 @2。</translation>
    </message>
    <message>
        <source>Gear teeth</source>
        <translation>齿数</translation>
    </message>
    <message>
        <source>Driving and driven teeth of each stage, from the shaft whose speed is known.</source>
        <translation>每级主动轮和从动轮的齿数，从转速已知的轴算起。</translation>
    </message>
    <message>
        <source>such as 32:96</source>
        <translation>如 32:96</translation>
    </message>
    <message>
        <source>Tachometer</source>
        <translation>转速计</translation>
    </message>
    <message>
        <source>The channel with the shaft&apos;s pulses, by position or name. The speed is then taken from it.</source>
        <translation>含轴脉冲的通道，用序号或名称指定。转速将取自该通道。</translation>
    </message>
    <message>
        <source>channel, such as 3</source>
        <translation>通道，如 3</translation>
    </message>
    <message>
        <source>Pulses a turn</source>
        <translation>每转脉冲数</translation>
    </message>
    <message>
        <source>How many pulses the tachometer gives in one turn.</source>
        <translation>转速计每转一圈发出的脉冲数。</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>1 至 %1 的整数</translation>
    </message>
    <message>
        <source>Vanes</source>
        <translation>叶片数</translation>
    </message>
    <message>
        <source>The number of vanes or blades; 7@2 puts them on shaft 2.</source>
        <translation>叶片的数目；7@2 表示位于轴 2 上。</translation>
    </message>
    <message>
        <source>Mains (Hz)</source>
        <translation>电源 (Hz)</translation>
    </message>
    <message>
        <source>The frequency of the motor&apos;s supply.</source>
        <translation>电机的供电频率。</translation>
    </message>
    <message>
        <source>a frequency such as 50 or 60</source>
        <translation>频率，如 50 或 60</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Which machine this is. References of other machines do not compete.</source>
        <translation>这是哪台机器。其他机器的参考样本不参与比较。</translation>
    </message>
    <message>
        <source>Where the sensor was, such as &quot;drive end, vertical&quot;.</source>
        <translation>传感器的位置，如“驱动端，垂直”。</translation>
    </message>
    <message>
        <source>The load while recording, such as &quot;75 %&quot;.</source>
        <translation>采集时的负载，如“75%”。</translation>
    </message>
    <message>
        <source>When it was recorded, as 2026-04-03.</source>
        <translation>采集日期，如 2026-04-03。</translation>
    </message>
    <message>
        <source>a date such as 2026-04-03</source>
        <translation>日期，如 2026-04-03</translation>
    </message>
    <message>
        <source>Same machine</source>
        <translation>同一台机器</translation>
    </message>
    <message>
        <source>Same machine as %1</source>
        <translation>与 %1 为同一台机器</translation>
    </message>
    <message>
        <source>Catalogue…</source>
        <translation>目录…</translation>
    </message>
    <message>
        <source>More about the machine</source>
        <translation>机器的更多信息</translation>
    </message>
    <message>
        <source>Gears, name, load…</source>
        <translation>齿轮、名称、负载…</translation>
    </message>
    <message>
        <source>Rebuilt signal</source>
        <translation>重构信号</translation>
    </message>
    <message>
        <source>Show its spectra</source>
        <translation>显示其频谱</translation>
    </message>
    <message>
        <source>Export it…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export the Sum of the Ticked Modes</source>
        <translation>导出所勾选模态之和</translation>
    </message>
    <message>
        <source>Tick modes to sum them</source>
        <translation>勾选模态以求和</translation>
    </message>
    <message>
        <source>Their sum can be analysed in the Spectra view, or exported.</source>
        <translation>其和可在“频谱”视图中分析，也可导出。</translation>
    </message>
    <message>
        <source>Table of the modes</source>
        <translation>模态表</translation>
    </message>
    <message>
        <source>Parts of the modes</source>
        <translation>模态的各部分</translation>
    </message>
    <message>
        <source>Waveforms</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Table and sum</source>
        <translation>表格与求和</translation>
    </message>
    <message>
        <source>Import settings…</source>
        <translation>导入设置…</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>%1 was not saved, since that was cancelled.</source>
        <translation>操作已取消，%1 未保存。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>WAV audio (*.wav)</source>
        <translation>WAV 音频 (*.wav)</translation>
    </message>
    <message>
        <source>MATLAB file (*.mat)</source>
        <translation>MATLAB 文件 (*.mat)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Selection only</source>
        <translation>仅选区</translation>
    </message>
    <message>
        <source>Analyse the selection instead of the whole recording, as when the machine ran steadily for only part of it.</source>
        <translation>只分析选区而非整条记录，例如机器只在部分时间内平稳运行时。</translation>
    </message>
    <message>
        <source>Band (Hz)</source>
        <translation>频带 (Hz)</translation>
    </message>
    <message>
        <source>Of IMFs</source>
        <translation>取自 IMF</translation>
    </message>
    <message>
        <source>An IMF of the selection, or a sum such as 1,3-5, in place of the recording.</source>
        <translation>用选区的某个 IMF 或几个之和（如 1,3-5）代替原记录。</translation>
    </message>
    <message>
        <source>the recording</source>
        <translation>原记录</translation>
    </message>
    <message>
        <source>Such as 2000:4000, or &quot;all&quot;. You can also Shift+drag one on the amplitude spectrum, or click a cell of the kurtogram.</source>
        <translation>如 2000:4000 或“all”。也可以在幅值谱上按住 Shift 拖出频带，或单击谱峭度图的某一格。</translation>
    </message>
    <message>
        <source>Search only this band, such as 2000:4000. By default many are searched.</source>
        <translation>只搜索此频带，如 2000:4000。默认搜索多个频带。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>A position, a name or a part of one, such as &quot;DE&quot;. Several go between commas.</source>
        <translation>序号、名称或名称的一部分，如“DE”。多个之间用英文逗号分隔。</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>采样率 (Hz)</translation>
    </message>
    <message>
        <source>Needed if the files state none.</source>
        <translation>文件未注明时需要给出。</translation>
    </message>
    <message>
        <source>a number such as 12000</source>
        <translation>数字，如 12000</translation>
    </message>
    <message>
        <source>PHM load</source>
        <translation>PHM 负载</translation>
    </message>
    <message>
        <source>Which of the PHM 2009 recordings: &quot;low&quot; or &quot;high&quot;.</source>
        <translation>使用哪些 PHM 2009 记录：“low”或“high”。</translation>
    </message>
    <message>
        <source>Samples per second. Clear it to go back to what the file states.</source>
        <translation>每秒采样点数。清空即恢复为文件注明的值。</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>a number above 0, such as 12000</source>
        <translation>大于 0 的数，如 12000</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例系数</translation>
    </message>
    <message>
        <source>The samples are multiplied by this, such as a WAV file&apos;s full scale.</source>
        <translation>采样值将乘以此数，例如 WAV 文件的满量程值。</translation>
    </message>
    <message>
        <source>a number other than 0</source>
        <translation>不为 0 的数</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The unit of the samples after scaling. Clear it to go back to what the file states.</source>
        <translation>采样值缩放后的单位。清空即恢复为文件注明的单位。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>The sensor&apos;s, such as 100 mV/g. It turns the channels that are in volts into that unit.</source>
        <translation>传感器的灵敏度，如 100 mV/g。它将以伏特为单位的通道换算为该单位。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Give %3.</source>
        <translation>%1不能是“%2”。请输入%3。</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Draw other open recordings under this one, each in the channel that it last showed.</source>
        <translation>将其他已打开的记录叠加在此记录之下，各用其上次显示的通道。</translation>
    </message>
    <message>
        <source>Open another recording first</source>
        <translation>请先打开另一条记录</translation>
    </message>
    <message>
        <source>Click a cell of the kurtogram to take its band.</source>
        <translation>单击谱峭度图的某一格可选用其频带。</translation>
    </message>
    <message>
        <source>Shift+drag a band for its envelope spectrum; right-click for cursors.</source>
        <translation>按住 Shift 拖出频带可查看其包络谱；右键单击可使用光标。</translation>
    </message>
    <message>
        <source>Peaks of the spectrum</source>
        <translation>谱峰</translation>
    </message>
    <message>
        <source>About the spectrum</source>
        <translation>频谱信息</translation>
    </message>
    <message>
        <source>Of %1 of the selection.</source>
        <translation>取自选区的 %1。</translation>
    </message>
    <message>
        <source>Which trend</source>
        <translation>选择趋势</translation>
    </message>
    <message>
        <source>Trend verdict</source>
        <translation>趋势结论</translation>
    </message>
    <message>
        <source>No fault line was measured</source>
        <translation>未测量故障谱线</translation>
    </message>
    <message>
        <source>That takes the speed and the bearing, which you can give in the side panel.</source>
        <translation>这需要转速和轴承，可在侧栏中给出。</translation>
    </message>
    <message>
        <source>Parts of the trend</source>
        <translation>趋势的各部分</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>瀑布图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Open the chosen recording</source>
        <translation>打开所选记录</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read; the Batch view says why.</source>
        <translation>
            <numerusform>%n 个文件无法读取；原因见“批量”视图。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Click a plot or a row of the table to choose another.</source>
        <translation>单击图或表格的某一行可选择其他记录。</translation>
    </message>
    <message>
        <source>Export the Trend</source>
        <translation>导出趋势</translation>
    </message>
    <message>
        <source>Indicators over time</source>
        <translation>指标随时间的变化</translation>
    </message>
    <message>
        <source>Fault lines over time</source>
        <translation>故障谱线随时间的变化</translation>
    </message>
    <message>
        <source>Recordings of the trend</source>
        <translation>趋势中的记录</translation>
    </message>
    <message>
        <source>Is this machine getting worse?</source>
        <translation>这台机器在劣化吗？</translation>
    </message>
    <message>
        <source>Choose a folder with recordings of one machine over time. The earliest are taken as healthy, and a sustained rise above them raises an alarm.</source>
        <translation>选择一个含有同一台机器历次记录的文件夹。最早的记录被视为正常，持续高于它们即会报警。</translation>
    </message>
    <message>
        <source>%1: none.</source>
        <translation>%1：无。</translation>
    </message>
    <message>
        <source>Table %1.</source>
        <translation>表 %1：</translation>
    </message>
    <message>
        <source>Figure %1.</source>
        <translation>图 %1：</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%1 is missing. It stays in the project.</source>
        <translation>找不到 %1。它仍保留在项目中。</translation>
    </message>
    <message>
        <source>There is no plot in view to export.</source>
        <translation>当前视图中没有可导出的图。</translation>
    </message>
    <message>
        <source>Drawing the papers&apos; figures</source>
        <translation>正在绘制论文插图</translation>
    </message>
    <message>
        <source>A report needs an open recording with a sample rate.</source>
        <translation>生成报告需要一条已打开且有采样率的记录。</translation>
    </message>
    <message>
        <source>A summary report needs a batch that has run to its end.</source>
        <translation>汇总报告需要已运行完毕的批量处理。</translation>
    </message>
    <message>
        <source>The whole figure</source>
        <translation>整幅图</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>子图 %1</translation>
    </message>
    <message>
        <source>Export the Fi&amp;gure…</source>
        <translation>导出图(&amp;G)…</translation>
    </message>
    <message>
        <source>Save or copy the plot in view, for a paper.</source>
        <translation>保存或复制当前的图，用于论文。</translation>
    </message>
    <message>
        <source>Export the Papers&apos; Fig&amp;ures…</source>
        <translation>导出论文插图(&amp;U)…</translation>
    </message>
    <message>
        <source>Save the evaluation&apos;s accuracy bars, curves, IMFs and AR-SVM tables.</source>
        <translation>保存评估的准确率柱状图、曲线、IMF 和 AR-SVM 表。</translation>
    </message>
    <message>
        <source>Repor&amp;t…</source>
        <translation>报告(&amp;T)…</translation>
    </message>
    <message>
        <source>Write a report on the recording, or in Batch and Trend a summary of all.</source>
        <translation>为此记录生成报告；在“批量”和“趋势”中则生成全部记录的汇总报告。</translation>
    </message>
    <message>
        <source>Save Data</source>
        <translation>保存数据</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>全部显示(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>线性(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;ogarithmic</source>
        <translation>对数(&amp;O)</translation>
    </message>
    <message>
        <source>Deci&amp;bels</source>
        <translation>分贝(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;ursor</source>
        <translation>光标(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>无(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Harmonics</source>
        <translation>谐波(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Sidebands</source>
        <translation>边带(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Difference</source>
        <translation>差值(&amp;D)</translation>
    </message>
    <message>
        <source>Click or Ctrl+← → moves it; with Shift, its second line</source>
        <translation>单击或按 Ctrl+← → 移动光标；按住 Shift 则移动第二条线</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>复制图像(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Data</source>
        <translation>复制数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Export the Figure…</source>
        <translation>导出图(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Save Data…</source>
        <translation>保存数据(&amp;S)…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes to %1 when you next start Modescope.</source>
        <translation>下次启动 Modescope 时，语言将切换为 %1。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 (&amp;Language)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>A Folder with a Folder for Each Class</source>
        <translation>按类别分子文件夹的文件夹</translation>
    </message>
    <message>
        <source>Listing the recordings</source>
        <translation>正在列出记录</translation>
    </message>
    <message>
        <source>Reading the recordings</source>
        <translation>正在读取记录</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message numerus="yes">
        <source>Added %n recording(s).</source>
        <translation>
            <numerusform>已添加 %n 条记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>A Library to Take In</source>
        <translation>要并入的样本库</translation>
    </message>
    <message>
        <source>Libraries (*.mslib);;All files (*)</source>
        <translation>样本库 (*.mslib);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a Library</source>
        <translation>打开样本库</translation>
    </message>
    <message>
        <source>Where to Keep the Library</source>
        <translation>样本库的保存位置</translation>
    </message>
    <message>
        <source>Libraries (*.mslib)</source>
        <translation>样本库 (*.mslib)</translation>
    </message>
    <message>
        <source>Comparing the libraries</source>
        <translation>正在比较样本库</translation>
    </message>
    <message>
        <source>Merge Libraries</source>
        <translation>合并样本库</translation>
    </message>
    <message numerus="yes">
        <source>%1 brings %n new reference(s); %2 are here already.</source>
        <translation>
            <numerusform>%1 带来 %n 个新的参考样本；另有 %2 个已存在。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing clashes.</source>
        <translation>没有冲突。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>合并 %1</translation>
    </message>
    <message numerus="yes">
        <source>Added %n reference(s).</source>
        <translation>
            <numerusform>已添加 %n 个参考样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Segment Length</source>
        <translation>片段长度</translation>
    </message>
    <message>
        <source>Samples in a segment. All spans are cut again, and no samples are lost.</source>
        <translation>每个片段的点数。所有区段将重新切分，不会丢失数据。</translation>
    </message>
    <message>
        <source>Change the Segment Length</source>
        <translation>更改片段长度</translation>
    </message>
    <message>
        <source>Looking for the most typical segment</source>
        <translation>正在查找最典型的片段</translation>
    </message>
    <message>
        <source>This &amp;Was in Fact…</source>
        <translation>实际上是(&amp;W)…</translation>
    </message>
    <message>
        <source>Keep the diagnosed recording in the library under its true condition.</source>
        <translation>将已诊断的记录按其真实状态存入样本库。</translation>
    </message>
    <message>
        <source>Select the Most &amp;Typical Segment</source>
        <translation>选择最典型的片段(&amp;T)</translation>
    </message>
    <message>
        <source>Select the segment that best stands for the recording.</source>
        <translation>选择最能代表该记录的片段。</translation>
    </message>
    <message>
        <source>Add a Folder for &amp;Each Class…</source>
        <translation>按类别添加文件夹(&amp;E)…</translation>
    </message>
    <message>
        <source>Add the recordings of each subfolder under its name.</source>
        <translation>以各子文件夹的名称为标签添加其中的记录。</translation>
    </message>
    <message>
        <source>&amp;Merge Another Library…</source>
        <translation>合并其他样本库(&amp;M)…</translation>
    </message>
    <message>
        <source>See what clashes, and then take it in.</source>
        <translation>先查看冲突，再将其并入。</translation>
    </message>
    <message>
        <source>Change the &amp;Segment Length…</source>
        <translation>更改片段长度(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>样本库(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close Library</source>
        <translation>关闭样本库(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Forget These</source>
        <translation>清除列表(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close Recording</source>
        <translation>关闭记录(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Recordings Panel</source>
        <translation>记录面板(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;ettings Panel</source>
        <translation>设置面板(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>颜色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>手册(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Recording</source>
        <translation>下一个记录(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Recording</source>
        <translation>上一个记录(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>鼠标与按键(&amp;M)</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>鼠标与按键</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Overview strip.&lt;/b&gt; Drag the selection or its edges, draw a new one, or click to move it. The arrow keys step it along, with Shift by a tenth.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Plots.&lt;/b&gt; The wheel, + and − zoom. A drag and the left and right arrows pan. A double click or 0 fits. The up and down arrows choose a panel. The context menu has the scales, and copies or saves picture and data.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Spectra.&lt;/b&gt; Shift+drag, or B for what is in view, takes a band for the envelope spectrum. The context menu has harmonic, sideband and difference cursors: a click or Ctrl+← and → moves one, with Shift its second line.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Escape&lt;/b&gt; cancels long work.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;概览条。&lt;/b&gt;拖动选区或其边缘、拖出新的选区，或单击以移动选区。方向键逐段移动选区，按住 Shift 则每次移动十分之一。&lt;/p&gt;&lt;p&gt;&lt;b&gt;图。&lt;/b&gt;滚轮、+ 和 − 缩放。拖动或左右方向键平移。双击或按 0 适合窗口。上下方向键选择子图。右键菜单可切换刻度，以及复制或保存图像和数据。&lt;/p&gt;&lt;p&gt;&lt;b&gt;频谱。&lt;/b&gt;按住 Shift 拖动，或按 B 取当前可见范围，即可选定包络谱的频带。右键菜单提供谐波、边带和差值光标：单击或按 Ctrl+← 和 → 移动光标，按住 Shift 则移动其第二条线。&lt;/p&gt;&lt;p&gt;&lt;b&gt;Esc&lt;/b&gt; 可取消耗时的处理。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;About Modescope</source>
        <translation>关于 Modescope(&amp;A)</translation>
    </message>
    <message>
        <source>About Modescope</source>
        <translation>关于 Modescope</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Modescope %1&lt;/h3&gt;&lt;p&gt;Tells what is wrong with a rotating machine from a vibration recording.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later, with no warranty. It is based in part on the work of the Qwt project, and uses Qt, FFTW, Eigen, LIBSVM, soxr, Highway, oneTBB, matio, HDF5, libsndfile, libzip, zlib and fast_float.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Modescope %1&lt;/h3&gt;&lt;p&gt;根据振动记录诊断旋转机械的故障。&lt;/p&gt;&lt;p&gt;本软件是自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本，不提供任何担保。它部分基于 Qwt 项目的成果，并使用了 Qt、FFTW、Eigen、LIBSVM、soxr、Highway、oneTBB、matio、HDF5、libsndfile、libzip、zlib 和 fast_float。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;p&gt;The German and Chinese translations are model-made. No native speaker has checked them.&lt;/p&gt;</source>
        <translation>&lt;p&gt;德文和中文翻译由语言模型生成，未经母语人士审校。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Open Recording…</source>
        <translation>打开记录(&amp;O)…</translation>
    </message>
    <message>
        <source>Try the &amp;Example</source>
        <translation>试用示例(&amp;E)</translation>
    </message>
    <message>
        <source>Open a simulated machine with its library.</source>
        <translation>打开一台仿真机器及其样本库。</translation>
    </message>
    <message>
        <source>Open the Results of a Batch</source>
        <translation>打开批量处理的结果</translation>
    </message>
    <message>
        <source>Results (*.jsonl)</source>
        <translation>结果 (*.jsonl)</translation>
    </message>
    <message>
        <source>A List of Files and Labels</source>
        <translation>文件与标签的列表</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Import Settings…</source>
        <translation>导入设置(&amp;I)…</translation>
    </message>
    <message>
        <source>See and correct how the file is read.</source>
        <translation>查看并更正文件的读取方式。</translation>
    </message>
    <message>
        <source>Export the &amp;Selection…</source>
        <translation>导出选区(&amp;S)…</translation>
    </message>
    <message>
        <source>Export the Selection</source>
        <translation>导出选区</translation>
    </message>
    <message>
        <source>Export the C&amp;hannel…</source>
        <translation>导出通道(&amp;H)…</translation>
    </message>
    <message>
        <source>Export the Channel</source>
        <translation>导出通道</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select the whole recording.</source>
        <translation>选择整条记录。</translation>
    </message>
    <message>
        <source>&amp;New Library…</source>
        <translation>新建样本库(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Library…</source>
        <translation>打开样本库(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Add the Selection As…</source>
        <translation>将选区添加为(&amp;A)…</translation>
    </message>
    <message>
        <source>Keep the selection in the library as an example of a condition.</source>
        <translation>将选区作为某种状态的样例存入样本库。</translation>
    </message>
    <message>
        <source>Choose the &amp;Bearing…</source>
        <translation>选择轴承(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose it from the catalogue, or add your own.</source>
        <translation>从目录中选择，或添加自己的轴承。</translation>
    </message>
    <message>
        <source>Evaluate a &amp;Folder…</source>
        <translation>评估文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Recordings</source>
        <translation>打开记录</translation>
    </message>
    <message>
        <source>Recordings (%1);;All files (*)</source>
        <translation>记录 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a Folder of Recordings</source>
        <translation>打开记录文件夹</translation>
    </message>
    <message>
        <source>Measure the methods&apos; accuracy on a folder that has a folder for each class.</source>
        <translation>用按类别分子文件夹的文件夹测定各方法的准确率。</translation>
    </message>
    <message>
        <source>Evaluate a &amp;List…</source>
        <translation>评估列表(&amp;L)…</translation>
    </message>
    <message>
        <source>Measure the methods&apos; accuracy on a table with the columns file and label.</source>
        <translation>用含 file 和 label 两列的表格测定各方法的准确率。</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>List its recordings worst first, and follow their trend.</source>
        <translation>列出其中的记录（最差的在前），并分析其趋势。</translation>
    </message>
    <message>
        <source>Open &amp;Batch Results…</source>
        <translation>打开批量结果(&amp;B)…</translation>
    </message>
    <message>
        <source>Open the .jsonl files that a batch or its workers wrote.</source>
        <translation>打开批量处理或其工作进程写出的 .jsonl 文件。</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Projects (*.msproj)</source>
        <translation>项目 (*.msproj)</translation>
    </message>
    <message>
        <source>Changes to %1 from %2 were not saved.</source>
        <translation>%2 对 %1 所作的更改未保存。</translation>
    </message>
    <message>
        <source>Work on %1 from %2 was not saved.</source>
        <translation>%2 对 %1 所做的工作未保存。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>Remove from the project</source>
        <translation>从项目中移除</translation>
    </message>
    <message>
        <source>%1 has changed since the project was saved. Saving accepts it as it is now.</source>
        <translation>%1 在项目保存后已被更改。再次保存即接受其现状。</translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>另一个程序更改了 %1。</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Projects (*.msproj);;All files (*)</source>
        <translation>项目 (*.msproj);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open &amp;Project…</source>
        <translation>打开项目(&amp;P)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Project</source>
        <translation>保存项目(&amp;V)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>C&amp;lose Project</source>
        <translation>关闭项目(&amp;L)</translation>
    </message>
    <message>
        <source>Judge many recordings and list them, worst first. An interrupted run resumes.</source>
        <translation>判定多条记录并列出，最差的在前。中断的运行可以继续。</translation>
    </message>
    <message>
        <source>Write a row for each file, in input order, in place of the table.</source>
        <translation>按输入顺序为每个文件写一行，而不打印表格。</translation>
    </message>
    <message>
        <source>Recordings, folders of them, or what batch --json wrote.</source>
        <translation>记录、记录文件夹，或 batch --json 的输出。</translation>
    </message>
    <message>
        <source>WHERE IT WAS MEASURED</source>
        <translation>测量信息</translation>
    </message>
    <message>
        <source>A library of references, for a verdict on each recording.</source>
        <translation>样本库，用于对每条记录给出结论。</translation>
    </message>
    <message>
        <source>SETTINGS OF THE LIBRARY&apos;S VERDICT</source>
        <translation>样本库结论的设置</translation>
    </message>
    <message>
        <source>Only a library compares several channels. Give --channel once.</source>
        <translation>只有样本库才比较多个通道。--channel 只能给出一次。</translation>
    </message>
    <message>
        <source>%1: written to %2.</source>
        <translation>%1：已写入 %2。</translation>
    </message>
    <message>
        <source>Write a channel, or a span of it, as CSV, WAV, MAT or npy.</source>
        <translation>将一个通道或其区段写成 CSV、WAV、MAT 或 npy。</translation>
    </message>
    <message>
        <source>The file to write. Its ending chooses the format.</source>
        <translation>要写入的文件。格式由扩展名决定。</translation>
    </message>
    <message>
        <source>--rebuilt needs the modes to sum. Name them with --keep, such as --keep 1,2.</source>
        <translation>--rebuilt 需要知道对哪些模态求和。请用 --keep 指定，如 --keep 1,2。</translation>
    </message>
    <message>
        <source>Split a recording into its modes (IMFs) by EEMD, EMD, CEEMDAN or VMD.</source>
        <translation>用 EEMD、EMD、CEEMDAN 或 VMD 将记录分解为各模态 (IMF)。</translation>
    </message>
    <message>
        <source>Write the time, the modes and the residue.</source>
        <translation>写出时间、各模态和余量。</translation>
    </message>
    <message>
        <source>REBUILDING</source>
        <translation>重构</translation>
    </message>
    <message>
        <source>The modes to sum, such as 1,2 or 3-6,residue.</source>
        <translation>要求和的模态，如 1,2 或 3-6,residue。</translation>
    </message>
    <message>
        <source>Write their sum as CSV, WAV, MAT or npy.</source>
        <translation>将其和写成 CSV、WAV、MAT 或 npy。</translation>
    </message>
    <message>
        <source>HILBERT SPECTRUM</source>
        <translation>希尔伯特谱</translation>
    </message>
    <message>
        <source>Write the RMS amplitude by time (rows) and instantaneous frequency (columns).</source>
        <translation>按时间（行）和瞬时频率（列）写出有效值。</translation>
    </message>
    <message>
        <source>Write the RMS amplitude by instantaneous frequency.</source>
        <translation>按瞬时频率写出有效值。</translation>
    </message>
    <message>
        <source>Name the condition in a library that each recording shows, or say that it matches none.</source>
        <translation>指出每条记录属于样本库中的哪种状态，或说明均不匹配。</translation>
    </message>
    <message>
        <source>The library of references.</source>
        <translation>样本库。</translation>
    </message>
    <message>
        <source>Write a row for each file.</source>
        <translation>为每个文件写一行。</translation>
    </message>
    <message>
        <source>Ask all three methods, and say whether they agree.</source>
        <translation>使用全部三种方法，并说明结论是否一致。</translation>
    </message>
    <message>
        <source>Print the AR features of each reference and segment, and its distance to each hyperplane.</source>
        <translation>打印各参考样本和片段的 AR 特征，及其到各超平面的距离。</translation>
    </message>
    <message>
        <source>Draw the evidence: FILE-curves, FILE-spectra, FILE-densities and FILE-fpe.</source>
        <translation>绘制证据：FILE-curves、FILE-spectra、FILE-densities 和 FILE-fpe。</translation>
    </message>
    <message>
        <source>%1: segments, and verdicts on whole recordings</source>
        <translation>%1：各片段，以及对整条记录的结论</translation>
    </message>
    <message>
        <source>Measure how well the methods tell known conditions apart. FILE is a folder with a folder for each class, or a table with the columns file and label, and perhaps role (reference or test) and rpm.</source>
        <translation>测定各方法区分已知状态的效果。FILE 是按类别分子文件夹的文件夹，或含 file 和 label 两列的表格，还可有 role（reference 或 test）和 rpm 列。</translation>
    </message>
    <message>
        <source>Write a row for each tested segment.</source>
        <translation>为每个测试片段写一行。</translation>
    </message>
    <message>
        <source>Draw the figures of both papers: FILE-accuracy, FILE-curves for each method, FILE-imfs for each class, and AR-SVM&apos;s FILE-table-1 and FILE-table-2.</source>
        <translation>绘制两篇论文的插图：FILE-accuracy、每种方法的 FILE-curves、每个类别的 FILE-imfs，以及 AR-SVM 的 FILE-table-1 和 FILE-table-2。</translation>
    </message>
    <message>
        <source>EVALUATION</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Diagnose the built-in simulated machine, or save it to try the other commands on.</source>
        <translation>诊断内置的仿真机器，或将其保存下来以试用其他命令。</translation>
    </message>
    <message>
        <source>Write its recordings and its library into this new folder.</source>
        <translation>将其记录和样本库写入这个新文件夹。</translation>
    </message>
    <message>
        <source>Name the bearing with --bearing, --geometry or --multiples.</source>
        <translation>请用 --bearing、--geometry 或 --multiples 指定轴承。</translation>
    </message>
    <message>
        <source>Look for a bearing fault from the speed and the bearing, with no library.</source>
        <translation>根据转速和轴承查找轴承故障，无需样本库。</translation>
    </message>
    <message>
        <source>Draw the envelope spectrum with the lines that were found.</source>
        <translation>绘制包络谱并标出找到的谱线。</translation>
    </message>
    <message>
        <source>The shaft of an average. By default 1, the tachometer&apos;s.</source>
        <translation>同步平均所用的轴。默认为 1，即转速计所在的轴。</translation>
    </message>
    <message>
        <source>--range needs two numbers, the lower first, such as 0:500.</source>
        <translation>--range 需要两个数，较小的在前，如 0:500。</translation>
    </message>
    <message>
        <source>--panel must be from 1 to %1 for this figure.</source>
        <translation>对于此图，--panel 必须在 1 至 %1 之间。</translation>
    </message>
    <message>
        <source>--range must lie between %1 and %2.</source>
        <translation>--range 必须在 %1 和 %2 之间。</translation>
    </message>
    <message>
        <source>Draw a figure of a recording for a paper, or write its data. With --kind, --help lists that kind&apos;s settings.</source>
        <translation>为论文绘制记录的图，或写出其数据。给出 --kind 时，--help 会列出该类型的设置。</translation>
    </message>
    <message>
        <source>Where to draw it. A CSV file gets its data.</source>
        <translation>图的输出位置。CSV 文件将得到图中的数据。</translation>
    </message>
    <message>
        <source>Only this panel, counted row by row.</source>
        <translation>只绘制此子图，按行计数。</translation>
    </message>
    <message>
        <source>What the first panel, and those like it, show of their x axis.</source>
        <translation>第一个子图及同类子图的 x 轴显示范围。</translation>
    </message>
    <message>
        <source>ON PAPER</source>
        <translation>纸面设置</translation>
    </message>
    <message>
        <source>A figure is of one recording. Name only one.</source>
        <translation>一幅图对应一条记录。请只指定一条。</translation>
    </message>
    <message>
        <source>Following a shaft&apos;s angle takes its pulses. Give --tacho CHANNEL and --pulses N.</source>
        <translation>跟踪轴的转角需要其脉冲。请给出 --tacho CHANNEL 和 --pulses N。</translation>
    </message>
    <message>
        <source>There is no shaft %1. Give its stages with --gears.</source>
        <translation>没有轴 %1。请用 --gears 给出其齿轮级。</translation>
    </message>
    <message>
        <source>Track orders by a tachometer, average each shaft&apos;s turns, and measure its gears.</source>
        <translation>借助转速计进行阶次跟踪，对各轴作同步平均，并计算其齿轮指标。</translation>
    </message>
    <message>
        <source>Write a row for each gear of each file.</source>
        <translation>为每个文件的每个齿轮写一行。</translation>
    </message>
    <message>
        <source>Write the order spectrum.</source>
        <translation>写出阶次谱。</translation>
    </message>
    <message>
        <source>Write a shaft&apos;s synchronous average and its residual.</source>
        <translation>写出某根轴的同步平均及其残差信号。</translation>
    </message>
    <message>
        <source>The shaft for --average. By default 1, the tachometer&apos;s.</source>
        <translation>--average 所用的轴。默认为 1，即转速计所在的轴。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>List a recording&apos;s channels, with their rates, units and levels.</source>
        <translation>列出记录的各通道及其采样率、单位和振动值。</translation>
    </message>
    <message>
        <source>Give either a group with --zones, or your own limits.</source>
        <translation>请用 --zones 给出组别，或自定限值，二者取一。</translation>
    </message>
    <message>
        <source>Your own limits need --zone-b, --zone-c and --zone-d, each above the one before.</source>
        <translation>自定限值需要 --zone-b、--zone-c 和 --zone-d，且依次增大。</translation>
    </message>
    <message>
        <source>Measure the overall levels, and the velocity with its ISO 20816-3 zone.</source>
        <translation>测量振动总值，以及振动速度及其 ISO 20816-3 评价区域。</translation>
    </message>
    <message>
        <source>Created %1.</source>
        <translation>已创建 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1: added %n reference(s) as &quot;%2&quot;.</source>
        <translation>
            <numerusform>%1：已添加 %n 个参考样本，标签为“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>That class counts as healthy.</source>
        <translation>该类别被视为正常。</translation>
    </message>
    <message>
        <source>Nothing was added to %1.</source>
        <translation>未向 %1 添加任何内容。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1（停用）</translation>
    </message>
    <message>
        <source>Samples in a segment, which the first addition sets. By default 5000, or three turns of the slowest shaft if that is longer.</source>
        <translation>每个片段的点数，由首次添加确定。默认为 5000；若最慢的轴转三圈更长，则取后者。</translation>
    </message>
    <message>
        <source>The teeth of each gear stage, which give the slowest shaft.</source>
        <translation>各级齿轮的齿数，用以确定最慢的轴。</translation>
    </message>
    <message>
        <source>Keep only the most typical segment of each recording.</source>
        <translation>每条记录只保留最典型的片段。</translation>
    </message>
    <message>
        <source>Anything worth keeping with these references.</source>
        <translation>需要随这些参考样本保存的任何信息。</translation>
    </message>
    <message>
        <source>The library, a .mslib file.</source>
        <translation>样本库，即 .mslib 文件。</translation>
    </message>
    <message>
        <source>Keep labelled examples in a library: add, edit, check and share them.</source>
        <translation>在样本库中管理带标签的样例：添加、编辑、检查和分享。</translation>
    </message>
    <message>
        <source>Create an empty library.</source>
        <translation>创建空的样本库。</translation>
    </message>
    <message>
        <source>Add each whole segment of a span as a reference, creating the library if needed.</source>
        <translation>将区段中的每个完整片段添加为参考样本，必要时创建样本库。</translation>
    </message>
    <message>
        <source>The condition that the recordings show.</source>
        <translation>这些记录所反映的状态。</translation>
    </message>
    <message>
        <source>This class is the machine in good condition. The label &quot;healthy&quot; says so anyway.</source>
        <translation>此类别是机器的正常状态。标签为“正常”时无需此项。</translation>
    </message>
    <message>
        <source>Add a folder that has a folder for each class, or a table with the columns file and label.</source>
        <translation>添加按类别分子文件夹的文件夹，或含 file 和 label 两列的表格。</translation>
    </message>
    <message>
        <source>List the references.</source>
        <translation>列出参考样本。</translation>
    </message>
    <message>
        <source>Only those whose label, file, conditions or notes have all these words.</source>
        <translation>只列出标签、文件、工况或备注中含有所有这些词的参考样本。</translation>
    </message>
    <message>
        <source>Distances between the classes, in units of one segment&apos;s scatter:</source>
        <translation>类别之间的距离，以单个片段的离散度为单位：</translation>
    </message>
    <message numerus="yes">
        <source>Added %n reference(s); %1 were there already.</source>
        <translation>
            <numerusform>已添加 %n 个参考样本；另有 %1 个已存在。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was merged. Give --accept to settle these as they say.</source>
        <translation>未作合并。给出 --accept 即按上述方式解决这些冲突。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n reference(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 个参考样本写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name references that look mislabelled, outlying, clipped or redundant, and classes that cannot be told apart.</source>
        <translation>指出疑似标签有误、离群、削波或冗余的参考样本，以及无法区分的类别。</translation>
    </message>
    <message>
        <source>Draw a map of the references, with a recording placed on it if one is named.</source>
        <translation>绘制参考样本分布图；若指定了记录，也将其标在图上。</translation>
    </message>
    <message>
        <source>Where to draw it.</source>
        <translation>图的输出位置。</translation>
    </message>
    <message>
        <source>Take in another library. If anything clashes, that is shown and nothing is changed.</source>
        <translation>并入另一个样本库。如有冲突，则显示冲突且不作任何更改。</translation>
    </message>
    <message>
        <source>The library to take in. It is only read.</source>
        <translation>要并入的样本库。只会读取它。</translation>
    </message>
    <message>
        <source>Merge despite the clashes, settling them as shown.</source>
        <translation>即使有冲突也合并，并按所示方式解决。</translation>
    </message>
    <message>
        <source>Write some classes as a new library.</source>
        <translation>将部分类别写成新的样本库。</translation>
    </message>
    <message>
        <source>A class. May be repeated; by default all.</source>
        <translation>一个类别。可重复给出；默认为全部。</translation>
    </message>
    <message>
        <source>The new library.</source>
        <translation>新的样本库。</translation>
    </message>
    <message>
        <source>Say which references, with either --label or --id.</source>
        <translation>请用 --label 或 --id 指明参考样本。</translation>
    </message>
    <message>
        <source>--id needs a number from the library&apos;s list, not &quot;%1&quot;.</source>
        <translation>--id 需要样本库列表中的编号，不能是“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n reference(s) in %1.</source>
        <translation>
            <numerusform>已更改 %1 中的 %n 个参考样本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n reference(s) from %1.</source>
        <translation>
            <numerusform>已从 %1 移除 %n 个参考样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Say what to change, such as --load or --notes.</source>
        <translation>请指明要更改的内容，如 --load 或 --notes。</translation>
    </message>
    <message>
        <source>Give the new length with --segment.</source>
        <translation>请用 --segment 给出新的长度。</translation>
    </message>
    <message>
        <source>All references of this class. May be repeated.</source>
        <translation>此类别的全部参考样本。可重复给出。</translation>
    </message>
    <message>
        <source>This reference. May be repeated.</source>
        <translation>此参考样本。可重复给出。</translation>
    </message>
    <message>
        <source>Remove classes, or single references.</source>
        <translation>移除类别或单个参考样本。</translation>
    </message>
    <message>
        <source>Rename a class, merge classes, or move references to another.</source>
        <translation>重命名类别、合并类别，或将参考样本移到另一类别。</translation>
    </message>
    <message>
        <source>The label that they get.</source>
        <translation>它们的新标签。</translation>
    </message>
    <message>
        <source>Switch references off. They are kept, but do not compete.</source>
        <translation>停用参考样本。它们仍会保留，但不参与比较。</translation>
    </message>
    <message>
        <source>Switch references on again.</source>
        <translation>重新启用参考样本。</translation>
    </message>
    <message>
        <source>Mark a class as the machine in good condition.</source>
        <translation>将某个类别标记为机器的正常状态。</translation>
    </message>
    <message>
        <source>The class.</source>
        <translation>类别。</translation>
    </message>
    <message>
        <source>It is not, whatever its label says.</source>
        <translation>无论其标签如何，都不视为正常。</translation>
    </message>
    <message>
        <source>Correct what is known of references. Empty text clears a value.</source>
        <translation>更正参考样本的信息。空文本可清除某个值。</translation>
    </message>
    <message>
        <source>Cut all spans into segments of another length. No samples are lost.</source>
        <translation>将所有区段按另一长度重新切分。不会丢失数据。</translation>
    </message>
    <message>
        <source>Samples in a segment.</source>
        <translation>每个片段的点数。</translation>
    </message>
    <message>
        <source>THE MACHINE</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>A bearing of the catalogue, such as 6205 or &quot;SKF 6205&quot;. Repeat it for several. With @2 after it, a bearing sits on shaft 2.</source>
        <translation>目录中的轴承，如 6205 或 &quot;SKF 6205&quot;。多个轴承可重复给出。其后加 @2 表示该轴承位于轴 2 上。</translation>
    </message>
    <message>
        <source>A bearing by its geometry: both diameters in one unit, the contact angle in degrees.</source>
        <translation>用几何参数指定轴承：两个直径用同一单位，接触角以度计。</translation>
    </message>
    <message>
        <source>A bearing by its fault frequencies, as multiples of its shaft&apos;s speed.</source>
        <translation>用故障特征频率指定轴承，以其所在轴转频的倍数表示。</translation>
    </message>
    <message>
        <source>A table of more bearings for --bearing.</source>
        <translation>供 --bearing 使用的更多轴承的表格。</translation>
    </message>
    <message>
        <source>The teeth of each gear stage, such as 32:96,48:80. Shaft 1 is the one whose speed is given, and each stage leads to the next shaft.</source>
        <translation>各级齿轮的齿数，如 32:96,48:80。轴 1 是给定转速的轴，每一级通向下一根轴。</translation>
    </message>
    <message>
        <source>The language of messages, figures and reports. By default the system&apos;s, and with --json English.</source>
        <translation>消息、图和报告的语言。默认跟随系统；给出 --json 时默认为英语。</translation>
    </message>
    <message>
        <source>A subcommand is required</source>
        <translation>需要一个子命令</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>必须给出 %1</translation>
    </message>
    <message>
        <source>This was not expected: %1</source>
        <translation>无法识别的参数：%1</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 需要一个值</translation>
    </message>
    <message>
        <source>%1 can be given only once</source>
        <translation>%1 只能给出一次</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>使用 --help 可查看更多信息。</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>SUBCOMMANDS</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>打印此帮助。</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>POSITIONALS</source>
        <translation>位置参数</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>%1 needs a number such as 12000 or 0.2, not &quot;%2&quot;.</source>
        <translation>%1 需要 12000 或 0.2 这样的数，不能是“%2”。</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>How many threads to use; all cores by default. It never changes a result.</source>
        <translation>使用的线程数；默认使用全部核心。它不会改变结果。</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>默认：%1。</translation>
    </message>
    <message>
        <source>SETTINGS</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Modescope tells what is wrong with a rotating machine from a vibration recording.</source>
        <translation>Modescope 根据振动记录诊断旋转机械的故障。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>打印版本号。</translation>
    </message>
    <message>
        <source>Each command has its own --help, with examples. Try: modescope-cli example</source>
        <translation>每个命令都有自己的 --help，并附示例。可试试：modescope-cli example</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Some files of %1 are not as they were saved. See project relocate --help.</source>
        <translation>%1 的部分文件与保存时不同。请参阅 project relocate --help。</translation>
    </message>
    <message>
        <source>%1 is still missing: that folder has no file of its name and content.</source>
        <translation>仍找不到 %1：该文件夹中没有名称和内容都相符的文件。</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 现为 %2。</translation>
    </message>
    <message>
        <source>No recording is missing.</source>
        <translation>没有缺失的记录。</translation>
    </message>
    <message>
        <source>Make, check and repair the projects that the window opens.</source>
        <translation>创建、检查和修复可在窗口中打开的项目。</translation>
    </message>
    <message>
        <source>The project, a .msproj file.</source>
        <translation>项目，即 .msproj 文件。</translation>
    </message>
    <message>
        <source>Create an empty project.</source>
        <translation>创建空项目。</translation>
    </message>
    <message>
        <source>Add recordings, all or none, creating the project if needed. One that it has is replaced.</source>
        <translation>添加记录（全部成功或全不添加），必要时创建项目。已有的记录将被替换。</translation>
    </message>
    <message>
        <source>The library that opens with the project.</source>
        <translation>随项目一起打开的样本库。</translation>
    </message>
    <message>
        <source>List the project&apos;s files, each as ok, changed or missing.</source>
        <translation>列出项目的文件，各标为 ok、changed 或 missing。</translation>
    </message>
    <message>
        <source>The same, but fail unless all are ok.</source>
        <translation>同上，但只要有文件不是 ok 即以失败退出。</translation>
    </message>
    <message>
        <source>Find missing recordings in another place, by their checksums.</source>
        <translation>根据校验和在其他位置查找缺失的记录。</translation>
    </message>
    <message>
        <source>The folder that has them now. With --recording, its file.</source>
        <translation>它们现在所在的文件夹。给出 --recording 时，则为该记录的文件。</translation>
    </message>
    <message>
        <source>Only this one, by its name or its old path.</source>
        <translation>只处理这一条，用名称或原路径指定。</translation>
    </message>
    <message>
        <source>With --recording, take the file even if its content is another.</source>
        <translation>与 --recording 同用时，即使内容不同也采用该文件。</translation>
    </message>
    <message>
        <source>comma, semicolon, tab, space or pipe.</source>
        <translation>comma、semicolon、tab、space 或 pipe。</translation>
    </message>
    <message>
        <source>The decimal mark: point or comma.</source>
        <translation>小数点符号：point 或 comma。</translation>
    </message>
    <message>
        <source>The line that names the columns, from 1; 0 if there is none.</source>
        <translation>标明各列名称的行，从 1 计；没有则为 0。</translation>
    </message>
    <message>
        <source>The column of time stamps, from 1; 0 to take every column as a signal.</source>
        <translation>时间戳所在的列，从 1 计；为 0 则每一列都视为信号。</translation>
    </message>
    <message>
        <source>The unit of the time stamps: s, ms, us, ns, min, h or d.</source>
        <translation>时间戳的单位：s、ms、us、ns、min、h 或 d。</translation>
    </message>
    <message>
        <source>Such as windows-1252 or GB18030. By default UTF-8, or what a byte order mark says.</source>
        <translation>如 windows-1252 或 GB18030。默认为 UTF-8，或按字节顺序标记确定。</translation>
    </message>
    <message>
        <source>Print one JSON object a line instead of text.</source>
        <translation>每行打印一个 JSON 对象，而不是文本。</translation>
    </message>
    <message>
        <source>Recordings.</source>
        <translation>记录。</translation>
    </message>
    <message>
        <source>READING</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>A channel&apos;s position in the list that info prints, its name, or a unique part of its name.</source>
        <translation>通道在 info 所列清单中的序号、其名称，或名称中能唯一确定它的部分。</translation>
    </message>
    <message>
        <source>The sample rate. Needed if the file has none; overrides the file&apos;s own.</source>
        <translation>采样率。文件未注明时必须给出；它优先于文件自身的值。</translation>
    </message>
    <message>
        <source>The unit after scaling, such as g, m/s2 or mm/s.</source>
        <translation>缩放后的单位，如 g、m/s2 或 mm/s。</translation>
    </message>
    <message>
        <source>Multiply the samples by this.</source>
        <translation>将采样值乘以此数。</translation>
    </message>
    <message>
        <source>--scale must not be 0.</source>
        <translation>--scale 不能为 0。</translation>
    </message>
    <message>
        <source>The sensor&apos;s, such as 100mV/g. It turns channels in volts into that unit.</source>
        <translation>传感器的灵敏度，如 100mV/g。它将以伏特为单位的通道换算为该单位。</translation>
    </message>
    <message>
        <source>Interpolate unevenly spaced samples onto an even clock.</source>
        <translation>将间隔不均匀的采样点插值为等间隔。</translation>
    </message>
    <message>
        <source>The span&apos;s first sample, counted from 0.</source>
        <translation>区段的第一个采样点，从 0 计。</translation>
    </message>
    <message>
        <source>The span&apos;s length; by default it runs to the end.</source>
        <translation>区段的长度；默认直到末尾。</translation>
    </message>
    <message>
        <source>TABLES (GUESSED UNLESS GIVEN)</source>
        <translation>表格（未给出时自动推断）</translation>
    </message>
    <message>
        <source>The shaft&apos;s speed.</source>
        <translation>轴的转速。</translation>
    </message>
    <message>
        <source>Take the shaft&apos;s speed from this channel&apos;s pulses.</source>
        <translation>从此通道的脉冲获取转速。</translation>
    </message>
    <message>
        <source>The tachometer&apos;s pulses in one turn.</source>
        <translation>转速计的每转脉冲数。</translation>
    </message>
    <message>
        <source>The machine.</source>
        <translation>机器。</translation>
    </message>
    <message>
        <source>The measuring point.</source>
        <translation>测点。</translation>
    </message>
    <message>
        <source>The load.</source>
        <translation>负载。</translation>
    </message>
    <message>
        <source>The date, as 2026-04-03 or 2026-04-03T14:30.</source>
        <translation>日期，如 2026-04-03 或 2026-04-03T14:30。</translation>
    </message>
    <message>
        <source>--date needs a date such as 2026-04-03, not &quot;%1&quot;.</source>
        <translation>--date 需要 2026-04-03 这样的日期，不能是“%1”。</translation>
    </message>
    <message>
        <source>An output holds one recording. Name only one.</source>
        <translation>一个输出文件只含一条记录。请只指定一条。</translation>
    </message>
    <message>
        <source>--tacho and --pulses go together: the channel, and its pulses in one turn.</source>
        <translation>--tacho 和 --pulses 须同时给出：通道及其每转脉冲数。</translation>
    </message>
    <message>
        <source>Give the speed once: by --rpm or by --tacho.</source>
        <translation>转速只能给出一次：用 --rpm 或 --tacho。</translation>
    </message>
    <message>
        <source>This command uses one channel. Give --channel once.</source>
        <translation>此命令只使用一个通道。--channel 只能给出一次。</translation>
    </message>
    <message>
        <source>%1 is named for two outputs. Give each its own file.</source>
        <translation>%1 被指定给了两个输出。请为每个输出指定各自的文件。</translation>
    </message>
    <message>
        <source>What was measured. By default --machine and --point.</source>
        <translation>被测对象。默认为 --machine 和 --point。</translation>
    </message>
    <message>
        <source>The analyst.</source>
        <translation>分析人员。</translation>
    </message>
    <message>
        <source>A PNG, JPEG or SVG image for the first page.</source>
        <translation>放在首页的 PNG、JPEG 或 SVG 图像。</translation>
    </message>
    <message>
        <source>The analyst&apos;s comment.</source>
        <translation>分析人员的意见。</translation>
    </message>
    <message>
        <source>The recommended action, in place of the one that is suggested.</source>
        <translation>建议措施，用于替换自动提出的建议。</translation>
    </message>
    <message>
        <source>Sections to leave out: %1.</source>
        <translation>要略去的章节：%1。</translation>
    </message>
    <message>
        <source>--show and the settings of gears are for a report on one recording.</source>
        <translation>--show 和齿轮设置只用于单条记录的报告。</translation>
    </message>
    <message>
        <source>Write a report on a recording, or one summary of several.</source>
        <translation>为一条记录生成报告，或为多条记录生成一份汇总报告。</translation>
    </message>
    <message>
        <source>Where to write it.</source>
        <translation>报告的输出位置。</translation>
    </message>
    <message>
        <source>THE REPORT</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>A SUMMARY</source>
        <translation>汇总报告</translation>
    </message>
    <message>
        <source>All recordings are of one machine, so follow their trend. Those that name their machine are followed anyway.</source>
        <translation>所有记录属于同一台机器，因此分析其趋势。已注明机器的记录总会分析趋势。</translation>
    </message>
    <message>
        <source>--overlay draws into --figure, and not under an IMF&apos;s spectrum.</source>
        <translation>--overlay 绘制在 --figure 中，且不能叠加在 IMF 的频谱下。</translation>
    </message>
    <message>
        <source>%1 has no shaft speed, so no line is named. Give --rpm.</source>
        <translation>%1 没有转速，因此不标注谱线。请给出 --rpm。</translation>
    </message>
    <message>
        <source>List the peaks of a spectrum, an envelope spectrum or a cepstrum.</source>
        <translation>列出频谱、包络谱或倒谱的谱峰。</translation>
    </message>
    <message>
        <source>Write every line of the spectrum.</source>
        <translation>写出频谱的每条谱线。</translation>
    </message>
    <message>
        <source>Draw it, with the machine&apos;s lines.</source>
        <translation>绘制频谱，并标出机器的特征频率。</translation>
    </message>
    <message>
        <source>Draw this recording too, read with the same flags. May be repeated.</source>
        <translation>同时绘制此记录，按相同的选项读取。可重复给出。</translation>
    </message>
    <message>
        <source>ENVELOPES</source>
        <translation>包络</translation>
    </message>
    <message>
        <source>The band in Hz, or &quot;all&quot;. By default the kurtogram chooses it.</source>
        <translation>以 Hz 表示的频带，或“all”。默认由谱峭度图选择。</translation>
    </message>
    <message>
        <source>MODES</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Take this IMF, or the sum of several such as 1,3-5, instead of the signal.</source>
        <translation>用此 IMF 或几个 IMF 之和（如 1,3-5）代替原信号。</translation>
    </message>
    <message>
        <source>Search only this band, in Hz. By default many are searched.</source>
        <translation>只搜索此频带，单位 Hz。默认搜索多个频带。</translation>
    </message>
    <message>
        <source>--%1 has no effect with these settings. Remove it, or choose another --kind or --quantity.</source>
        <translation>--%1 在这些设置下不起作用。请去掉它，或选择其他 --kind 或 --quantity。</translation>
    </message>
    <message>
        <source>Of several channels, which the library compares together, the one for all else. By default the first.</source>
        <translation>在样本库一起比较的多个通道中，用于其余各项分析的那一个。默认为第一个。</translation>
    </message>
    <message>
        <source>A library of references to compare with.</source>
        <translation>用于比较的样本库。</translation>
    </message>
    <message>
        <source>--show must name one of the channels that --channel does.</source>
        <translation>--show 必须是 --channel 所指定的通道之一。</translation>
    </message>
    <message>
        <source>Follow one machine over time, and raise an alarm on a sustained rise above its baseline.</source>
        <translation>跟踪一台机器随时间的变化，持续高于基线时报警。</translation>
    </message>
    <message>
        <source>Write a row for each file, from the earliest.</source>
        <translation>从最早的文件起，为每个文件写一行。</translation>
    </message>
    <message>
        <source>Draw FILE-indicators, FILE-lines and FILE-waterfall.</source>
        <translation>绘制 FILE-indicators、FILE-lines 和 FILE-waterfall。</translation>
    </message>
    <message>
        <source>THE ALARM</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>The Modescope window. For the command line, see modescope-cli --help.</source>
        <translation>Modescope 窗口程序。命令行用法见 modescope-cli --help。</translation>
    </message>
    <message>
        <source>Recordings to open and a library, a folder of recordings, or a project.</source>
        <translation>要打开的记录和样本库、记录文件夹，或项目。</translation>
    </message>
</context>
<context>
    <name>modescope::AddFolderDialog</name>
    <message>
        <source>Only the most &amp;typical segment of each</source>
        <translation>每条记录只取最典型的片段(&amp;T)</translation>
    </message>
    <message>
        <source>Add a Folder for Each Class</source>
        <translation>按类别添加文件夹</translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) of: %1.</source>
        <translation>
            <numerusform>%n 条记录，类别：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>the only one; or such as DE, or 1,2</source>
        <translation>唯一的通道；或如 DE、1,2</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>采样率 (Hz)</translation>
    </message>
    <message>
        <source>the files&apos; own</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>modescope::AddReferenceDialog</name>
    <message>
        <source>This is the machine in &amp;good condition</source>
        <translation>这是机器的正常状态(&amp;G)</translation>
    </message>
    <message>
        <source>Only its most &amp;typical segment</source>
        <translation>只取最典型的片段(&amp;T)</translation>
    </message>
    <message>
        <source>Add to the Library</source>
        <translation>添加到样本库</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>such as &quot;healthy&quot; or &quot;inner race&quot;</source>
        <translation>如“正常”或“内圈”</translation>
    </message>
    <message>
        <source> samples</source>
        <translation> 点</translation>
    </message>
    <message>
        <source>Recordings are compared in pieces of this length. The first addition sets it for the whole library. It should cover at least three turns of the shaft.</source>
        <translation>记录按此长度分段比较。首次添加时即为整个样本库确定该长度。它应至少覆盖轴转三圈。</translation>
    </message>
    <message>
        <source>Add to a new library…</source>
        <translation>添加到新样本库…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1, %2, from %3 to %4</source>
        <translation>%1，%2，%3 至 %4</translation>
    </message>
    <message>
        <source>&amp;Condition</source>
        <translation>状态(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Segment</source>
        <translation>片段(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>备注(&amp;N)</translation>
    </message>
    <message>
        <source>A recording is called healthy only if it lies within the spread of the healthy references.</source>
        <translation>只有落在正常参考样本分布范围内的记录才会被判为正常。</translation>
    </message>
    <message numerus="yes">
        <source>It gives %n reference(s) of %1 samples.</source>
        <translation>
            <numerusform>可得到 %n 个 %1 点的参考样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>The selection has %1 samples, but a reference needs %2. Select more.</source>
        <translation>选区有 %1 点，而一个参考样本需要 %2 点。请扩大选区。</translation>
    </message>
</context>
<context>
    <name>modescope::Autosave</name>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>若程序崩溃，未保存的工作将会丢失：%1</translation>
    </message>
</context>
<context>
    <name>modescope::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 条。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>modescope::BatchSession</name>
    <message>
        <source>Analysing the batch</source>
        <translation>正在批量分析</translation>
    </message>
    <message>
        <source>Following the trend</source>
        <translation>正在分析趋势</translation>
    </message>
    <message>
        <source>Drawing the trend</source>
        <translation>正在绘制趋势</translation>
    </message>
    <message>
        <source>It does not state its sample rate.</source>
        <translation>文件未注明采样率。</translation>
    </message>
    <message>
        <source>It has several channels.</source>
        <translation>文件有多个通道。</translation>
    </message>
</context>
<context>
    <name>modescope::CatalogueDialog</name>
    <message>
        <source>Bearings</source>
        <translation>轴承</translation>
    </message>
    <message>
        <source>Bearing Catalogue</source>
        <translation>轴承目录</translation>
    </message>
    <message>
        <source>Use this bearing</source>
        <translation>使用此轴承</translation>
    </message>
    <message>
        <source>Edit my own table</source>
        <translation>编辑我的表格</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Bearings of one designation differ from maker to maker. Add yours to %1, a row each, with either the geometry or the four multiples.</source>
        <translation>同一型号的轴承因厂商而异。请将您的轴承添加到 %1，每个一行，填写几何参数或四个特征倍数。</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>轴承</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>modescope::CurationResults</name>
    <message>
        <source>Checking the library</source>
        <translation>正在检查样本库</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>正在绘制分布图</translation>
    </message>
</context>
<context>
    <name>modescope::DiagnosisResults</name>
    <message>
        <source>Choosing the references</source>
        <translation>正在选择参考样本</translation>
    </message>
    <message>
        <source>Preparing the references</source>
        <translation>正在准备参考样本</translation>
    </message>
    <message>
        <source>Diagnosing</source>
        <translation>正在诊断</translation>
    </message>
    <message>
        <source>Drawing the distances</source>
        <translation>正在绘制距离</translation>
    </message>
    <message>
        <source>Comparing spectra</source>
        <translation>正在比较频谱</translation>
    </message>
    <message>
        <source>Comparing densities</source>
        <translation>正在比较概率密度</translation>
    </message>
    <message>
        <source>Fitting AR models</source>
        <translation>正在拟合 AR 模型</translation>
    </message>
    <message>
        <source>Listing the AR features</source>
        <translation>正在列出 AR 特征</translation>
    </message>
</context>
<context>
    <name>modescope::DiagnosisView</name>
    <message>
        <source>AR features and distances</source>
        <translation>AR 特征与距离</translation>
    </message>
    <message>
        <source>SD curves</source>
        <translation>SD 曲线</translation>
    </message>
    <message>
        <source>Lower is more alike. Click a point to select its segment.</source>
        <translation>越低越相似。单击一个点可选中其片段。</translation>
    </message>
    <message>
        <source>This was in fact…</source>
        <translation>实际上是…</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Clear: within the spread of several references, and far from every other class. Likely: much nearer to one class than to any other. Uncertain: check it against the evidence. Unlike conditions lower it.</source>
        <translation>明确：位于多个参考样本的分布范围内，且远离其他所有类别。很可能：离某一类别远比其他类别近。不确定：请对照证据核实。工况不同会降低置信度。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Band spectra</source>
        <translation>频带谱</translation>
    </message>
    <message>
        <source>IMF densities</source>
        <translation>IMF 概率密度</translation>
    </message>
    <message>
        <source>Densities</source>
        <translation>概率密度</translation>
    </message>
    <message>
        <source>AR-SVM table</source>
        <translation>AR-SVM 表</translation>
    </message>
    <message>
        <source>AR orders</source>
        <translation>AR 阶数</translation>
    </message>
    <message>
        <source>Final prediction errors</source>
        <translation>最终预报误差</translation>
    </message>
    <message>
        <source>Ranked distances</source>
        <translation>距离排名</translation>
    </message>
    <message>
        <source>Choose a class to see what sets the recording apart from it.</source>
        <translation>选择一个类别，查看记录与它的差别。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>片段数</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>平均距离</translation>
    </message>
</context>
<context>
    <name>modescope::EvaluationSession</name>
    <message>
        <source>Decomposing the recordings</source>
        <translation>正在分解记录</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在评估</translation>
    </message>
</context>
<context>
    <name>modescope::EvaluationView</name>
    <message>
        <source>Accuracy of each method</source>
        <translation>各方法的准确率</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Segments of the cell</source>
        <translation>该单元格的片段</translation>
    </message>
    <message>
        <source>Verdicts by confidence</source>
        <translation>按置信度统计的结论</translation>
    </message>
    <message>
        <source>Choose a method to see its confusion matrix, curves and verdicts.</source>
        <translation>选择一种方法，查看其混淆矩阵、曲线和结论。</translation>
    </message>
    <message>
        <source>Accuracy of each class</source>
        <translation>各类别的准确率</translation>
    </message>
    <message>
        <source>Curves of each class</source>
        <translation>各类别的曲线</translation>
    </message>
    <message>
        <source>Parts of the evaluation</source>
        <translation>评估的各部分</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Export the papers&apos; figures…</source>
        <translation>导出论文插图…</translation>
    </message>
    <message>
        <source>Save each segment&apos;s result…</source>
        <translation>保存各片段的结果…</translation>
    </message>
    <message>
        <source>How often the verdict on a whole recording was right, by its confidence. Matching nothing is right only for a class that was left out of the library: choose that under Advanced.</source>
        <translation>对整条记录的结论在各置信度下的正确次数。只有对留出在样本库之外的类别，“无匹配”才算正确：可在“高级”中选择留出。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>In draws</source>
        <translation>出现次数</translation>
    </message>
    <message>
        <source>Choose a cell to list its segments.</source>
        <translation>选择一个单元格以列出其片段。</translation>
    </message>
    <message>
        <source>Segments of %1 that were taken for %2. Double-click one to open it.</source>
        <translation>%1 中被判为 %2 的片段。双击可打开。</translation>
    </message>
    <message>
        <source>Save the Results</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>modescope::ExportDialog</name>
    <message>
        <source>Drawing the preview</source>
        <translation>正在绘制预览</translation>
    </message>
    <message>
        <source>Export the Papers&apos; Figures</source>
        <translation>导出论文插图</translation>
    </message>
    <message>
        <source>Export the Figure</source>
        <translation>导出图</translation>
    </message>
    <message>
        <source>Preview of</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>All of them are saved, each in a file of its own.</source>
        <translation>全部保存，每幅图一个文件。</translation>
    </message>
    <message>
        <source>The whole figure, or one of its panels.</source>
        <translation>整幅图，或其中一个子图。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save all…</source>
        <translation>全部保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>Its data as a CSV table (*.csv)</source>
        <translation>图中数据的 CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>%1 exists. Choose another name or folder.</source>
        <translation>%1 已存在。请选择其他名称或文件夹。</translation>
    </message>
</context>
<context>
    <name>modescope::ImportDialog</name>
    <message>
        <source>Reading the first rows</source>
        <translation>正在读取前几行</translation>
    </message>
    <message>
        <source>Also open the other files of this kind in the folder</source>
        <translation>同时打开文件夹中的其他同类文件</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>First samples</source>
        <translation>开头的采样点</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>These are the choices that you made for %1. Check that they hold here too.</source>
        <translation>这些是您为 %1 所作的选择。请确认它们在此同样适用。</translation>
    </message>
    <message numerus="yes">
        <source>The same for the %n other file(s) of this kind being opened</source>
        <translation>
            <numerusform>对正在打开的另外 %n 个同类文件同样处理</numerusform>
        </translation>
    </message>
    <message>
        <source>The file does not state its sample rate. Give it, or choose the time column and its unit.</source>
        <translation>文件未注明采样率。请给出采样率，或选择时间列及其单位。</translation>
    </message>
    <message>
        <source>The time stamps jump. Spans between the jumps can be analysed as they are, or all of it after resampling.</source>
        <translation>时间戳有跳变。跳变之间的区段可直接分析，重采样后则可整体分析。</translation>
    </message>
</context>
<context>
    <name>modescope::ImportForm</name>
    <message>
        <source>Resample onto an even clock</source>
        <translation>重采样为等间隔</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>The unit of the time stamps.</source>
        <translation>时间戳的单位。</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Change it if names or units show question marks.</source>
        <translation>如果名称或单位显示为问号，请更改编码。</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>For time stamps that are unevenly spaced. Holes of up to ten samples are filled by interpolation; longer ones stay gaps.</source>
        <translation>用于间隔不均匀的时间戳。不超过十个点的空缺用插值填补；更长的仍保留为间断。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What stands between the cells of a row.</source>
        <translation>一行中各单元格之间的符号。</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Whether one and a half is written 1.5 or 1,5.</source>
        <translation>一点五写作 1.5 还是 1,5。</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>a decimal mark</comment>
        <translation>点</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>表头行</translation>
    </message>
    <message>
        <source>The line that names the columns; 0 if there is none. The data start below it.</source>
        <translation>标明各列名称的行；没有则为 0。数据从其下一行开始。</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>时间列</translation>
    </message>
    <message>
        <source>The column of time stamps; 0 to take every column as a signal.</source>
        <translation>时间戳所在的列；为 0 则每一列都视为信号。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>modescope::LibraryDocument</name>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message numerus="yes">
        <source>Added %n reference(s) as %1.</source>
        <translation>
            <numerusform>已添加 %n 个参考样本，标签为 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Reference(s)</source>
        <translation>
            <numerusform>移除 %n 个参考样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n reference(s). Edit ▸ Undo brings it/them back.</source>
        <translation>
            <numerusform>已移除 %n 个参考样本。“编辑 ▸ 撤销”可恢复。</numerusform>
        </translation>
    </message>
    <message>
        <source>Relabel as %1</source>
        <translation>重命名为 %1</translation>
    </message>
    <message>
        <source>They are now in the class %1. Edit ▸ Undo takes that back.</source>
        <translation>它们现在属于类别 %1。“编辑 ▸ 撤销”可还原。</translation>
    </message>
    <message>
        <source>Reading the library</source>
        <translation>正在读取样本库</translation>
    </message>
    <message>
        <source>Another program has changed the library.</source>
        <translation>另一个程序更改了样本库。</translation>
    </message>
    <message>
        <source>Saving the library</source>
        <translation>正在保存样本库</translation>
    </message>
</context>
<context>
    <name>modescope::LibraryModel</name>
    <message>
        <source>Class and source</source>
        <translation>类别与来源</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s)</source>
        <translation>
            <numerusform>%n 个参考样本</numerusform>
        </translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Reference %1, from %2. Untick it to switch it off.</source>
        <translation>参考样本 %1，来自 %2。取消勾选即可停用。</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Mark as Healthy or Not</source>
        <translation>标记是否正常</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
</context>
<context>
    <name>modescope::MachineResults</name>
    <message>
        <source>Reading the tachometer</source>
        <translation>正在读取转速计</translation>
    </message>
    <message>
        <source>Looking for bearing faults</source>
        <translation>正在查找轴承故障</translation>
    </message>
    <message>
        <source>Computing the envelope spectrum</source>
        <translation>正在计算包络谱</translation>
    </message>
    <message>
        <source>Measuring the level</source>
        <translation>正在测量振动值</translation>
    </message>
    <message>
        <source>Tracking orders</source>
        <translation>正在进行阶次跟踪</translation>
    </message>
    <message>
        <source>Drawing the orders</source>
        <translation>正在绘制阶次</translation>
    </message>
    <message>
        <source>Drawing the average</source>
        <translation>正在绘制同步平均</translation>
    </message>
</context>
<context>
    <name>modescope::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>modescope::ModeResults</name>
    <message>
        <source>Decomposing</source>
        <translation>正在分解</translation>
    </message>
    <message>
        <source>Computing densities and spectra</source>
        <translation>正在计算概率密度和频谱</translation>
    </message>
    <message>
        <source>Measuring the modes</source>
        <translation>正在测量各模态</translation>
    </message>
    <message>
        <source>Summing the modes</source>
        <translation>正在对模态求和</translation>
    </message>
    <message>
        <source>Computing the Hilbert spectrum</source>
        <translation>正在计算希尔伯特谱</translation>
    </message>
</context>
<context>
    <name>modescope::OverviewStrip</name>
    <message>
        <source>Whole recording</source>
        <translation>整条记录</translation>
    </message>
    <message>
        <source>Drag the selection or its edges, or draw a new one. The wheel zooms.</source>
        <translation>拖动选区或其边缘，或拖出新的选区。滚轮可缩放。</translation>
    </message>
</context>
<context>
    <name>modescope::ParameterForm</name>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>modescope::ProjectDocument</name>
    <message>
        <source>the unsaved work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>%1 is in the project already. Close it there first, or choose another file.</source>
        <translation>%1 已在项目中。请先在项目中关闭它，或选择其他文件。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>%1 was not saved, since that was cancelled.</source>
        <translation>操作已取消，%1 未保存。</translation>
    </message>
    <message>
        <source>Saved %1, without the simulated example.</source>
        <translation>已保存 %1，不含仿真示例。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Checking the project</source>
        <translation>正在检查项目</translation>
    </message>
</context>
<context>
    <name>modescope::RatePrompt</name>
    <message>
        <source>Missing sample rate</source>
        <translation>缺少的采样率</translation>
    </message>
    <message>
        <source>Use this rate</source>
        <translation>使用此采样率</translation>
    </message>
    <message>
        <source>%1 does not state its sample rate, and every frequency depends on it. You will find it in the recorder&apos;s settings or in the data set&apos;s description.</source>
        <translation>%1 未注明采样率，而所有频率都取决于它。可在采集仪的设置或数据集的说明中找到。</translation>
    </message>
    <message>
        <source>The field holds the rate that you gave for %1.</source>
        <translation>输入框中是您为 %1 给出的采样率。</translation>
    </message>
    <message>
        <source>How fast was it sampled?</source>
        <translation>采样率是多少？</translation>
    </message>
    <message>
        <source>Use it for all %1 without one</source>
        <translation>用于全部 %1 个缺少采样率的记录</translation>
    </message>
</context>
<context>
    <name>modescope::RecordingsPanel</name>
    <message>
        <source>Recordings</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Close Recording</source>
        <translation>关闭记录</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>%1 is in the library as %2.</source>
        <translation>%1 已作为 %2 加入样本库。</translation>
    </message>
    <message>
        <source>Ticked channels are diagnosed together, and are added to a library together.</source>
        <translation>勾选的通道将一起诊断，并一起添加到样本库。</translation>
    </message>
</context>
<context>
    <name>modescope::ReferenceList</name>
    <message>
        <source>References</source>
        <translation>参考样本</translation>
    </message>
    <message>
        <source>Double-click a label or a detail to change it; on a class&apos;s row, for all of its references.</source>
        <translation>双击标签或某项信息即可修改；在类别行上修改则作用于其全部参考样本。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Relabel or merge…</source>
        <translation>重命名或合并…</translation>
    </message>
    <message>
        <source>Rename a class, merge the chosen classes, or move references to another.</source>
        <translation>重命名类别、合并所选类别，或将参考样本移到另一类别。</translation>
    </message>
    <message>
        <source>On or off</source>
        <translation>启用或停用</translation>
    </message>
    <message>
        <source>References that are switched off are kept, but do not compete.</source>
        <translation>停用的参考样本仍会保留，但不参与比较。</translation>
    </message>
    <message>
        <source>Open source</source>
        <translation>打开来源</translation>
    </message>
    <message>
        <source>Open the recording that it came from, and select it there.</source>
        <translation>打开其来源记录，并在其中选中它。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Write the chosen classes as a new library.</source>
        <translation>将所选类别写成新的样本库。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the chosen classes or references. This can be undone.</source>
        <translation>移除所选类别或参考样本。此操作可撤销。</translation>
    </message>
    <message>
        <source>Relabel or Merge</source>
        <translation>重命名或合并</translation>
    </message>
    <message>
        <source>A new label, or that of the class to join:</source>
        <translation>新标签，或要并入的类别的标签：</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>A simulated reference has no file to open.</source>
        <translation>仿真的参考样本没有可打开的文件。</translation>
    </message>
    <message>
        <source>Export the Chosen Classes</source>
        <translation>导出所选类别</translation>
    </message>
    <message>
        <source>Libraries (*.mslib)</source>
        <translation>样本库 (*.mslib)</translation>
    </message>
</context>
<context>
    <name>modescope::ReportDialog</name>
    <message>
        <source>Gathering the evidence</source>
        <translation>正在收集证据</translation>
    </message>
    <message>
        <source>Setting the pages</source>
        <translation>正在排版</translation>
    </message>
    <message>
        <source>Recommended action</source>
        <translation>建议措施</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>徽标</translation>
    </message>
    <message>
        <source>An image for the first page.</source>
        <translation>放在首页的图像。</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>选择徽标</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.svg)</source>
        <translation>图像 (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>Choose a logo…</source>
        <translation>选择徽标…</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>What was measured, as the reader knows it.</source>
        <translation>被测对象，用读者熟悉的名称。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>The analyst.</source>
        <translation>分析人员。</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>采用建议</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>您的意见</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
</context>
<context>
    <name>modescope::ResultArea</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>无法显示</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>The work was stopped before it had finished.</source>
        <translation>处理在完成前已被停止。</translation>
    </message>
</context>
<context>
    <name>modescope::Results</name>
    <message>
        <source>Reading the channel</source>
        <translation>正在读取通道</translation>
    </message>
    <message>
        <source>Computing spectra</source>
        <translation>正在计算频谱</translation>
    </message>
</context>
<context>
    <name>modescope::SelectionForm</name>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Most typical</source>
        <translation>最典型</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The selection&apos;s first sample, counted from 0</source>
        <translation>选区的第一个采样点，从 0 计</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>The selection&apos;s length</source>
        <translation>选区的长度</translation>
    </message>
    <message>
        <source>Add selection as…</source>
        <translation>将选区添加为…</translation>
    </message>
</context>
<context>
    <name>modescope::SettingsPanel</name>
    <message>
        <source>Hilbert spectrum</source>
        <translation>希尔伯特谱</translation>
    </message>
    <message>
        <source>Decomposition</source>
        <translation>分解</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Bearing faults</source>
        <translation>轴承故障</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>All recordings</source>
        <translation>全部记录</translation>
    </message>
    <message>
        <source>Overall level</source>
        <translation>振动总值</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>从文件夹…</translation>
    </message>
    <message>
        <source>From a list…</source>
        <translation>从列表…</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Settings of each method</source>
        <translation>各方法的设置</translation>
    </message>
</context>
<context>
    <name>modescope::SpectrumResults</name>
    <message>
        <source>Computing the spectrum</source>
        <translation>正在计算频谱</translation>
    </message>
</context>
<context>
    <name>modescope::StartPage</name>
    <message>
        <source>Find what is wrong with a machine from its vibration.</source>
        <translation>从振动中找出机器的故障。</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>打开记录…</translation>
    </message>
    <message>
        <source>CSV, xlsx, WAV, MAT, UFF, TDMS, LVM or NumPy. You can also drop files, a folder or a project on this window.</source>
        <translation>CSV、xlsx、WAV、MAT、UFF、TDMS、LVM 或 NumPy。也可以将文件、文件夹或项目拖到此窗口。</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Many recordings in one table, worst first, and one machine&apos;s trend over time.</source>
        <translation>在一张表中列出多条记录，最差的在前，并显示一台机器随时间的趋势。</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>A simulated gear drive in five conditions, with a library that is ready to use.</source>
        <translation>一台仿真齿轮传动装置的五种状态，附带现成的样本库。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
</context>
<context>
    <name>modescope::StatusBar</name>
    <message>
        <source>Readout</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1× shaft speed</source>
        <translation>%1× 转频</translation>
    </message>
    <message>
        <source>unit unknown</source>
        <translation>单位未知</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>已选 %1，共 %2</translation>
    </message>
</context>
<context>
    <name>modescope::TableView</name>
    <message>
        <source>Copy Table</source>
        <translation>复制表格</translation>
    </message>
</context>
<context>
    <name>modescope::Thumbnails</name>
    <message>
        <source>Drawing the references</source>
        <translation>正在绘制参考样本</translation>
    </message>
</context>
<context>
    <name>modescope::Workbench</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Use them here</source>
        <translation>在此使用</translation>
    </message>
    <message>
        <source>No recording is open</source>
        <translation>未打开记录</translation>
    </message>
    <message>
        <source>Open one, or drop it on this window.</source>
        <translation>请打开一条记录，或将其拖到此窗口。</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>打开记录…</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>A diagnosis needs references</source>
        <translation>诊断需要参考样本</translation>
    </message>
    <message>
        <source>Modescope names the known condition that a recording is most like. Open a recording of each condition that you know, and add one stretch of it to a library.</source>
        <translation>Modescope 会指出记录最接近哪种已知状态。请为每种已知状态打开一条记录，并将其中一段添加到样本库。</translation>
    </message>
    <message>
        <source>Add the selection as…</source>
        <translation>将选区添加为…</translation>
    </message>
    <message>
        <source>Open a library…</source>
        <translation>打开样本库…</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>样本库</translation>
    </message>
    <message>
        <source>How well do the methods tell your conditions apart?</source>
        <translation>各方法区分您这些状态的效果如何？</translation>
    </message>
    <message>
        <source>Choose a folder that has a folder of recordings for each condition, or a table with the columns &quot;file&quot; and &quot;label&quot;. Some segments become references, and the others are diagnosed.</source>
        <translation>选择一个按状态分子文件夹存放记录的文件夹，或含“file”和“label”两列的表格。部分片段用作参考样本，其余片段用于诊断。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose a list…</source>
        <translation>选择列表…</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>For %1 you chose: %2.</source>
        <translation>您为 %1 选择了：%2。</translation>
    </message>
</context>
<context>
    <name>modescope::Workspace</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Opening the files</source>
        <translation>正在打开文件</translation>
    </message>
    <message>
        <source>Opening the other files</source>
        <translation>正在打开其他文件</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n more file(s).</source>
        <translation>
            <numerusform>又打开了 %n 个文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of another kind was/were left out.</source>
        <translation>
            <numerusform>已略去 %n 个其他类型的文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Simulating the example</source>
        <translation>正在生成仿真示例</translation>
    </message>
    <message>
        <source>%1 is used for real recordings. The example keeps its own library.</source>
        <translation>%1 用于真实记录。示例仍使用自己的样本库。</translation>
    </message>
</context>
</TS>
