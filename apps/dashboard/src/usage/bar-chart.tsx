import { truncateEnd } from "@errand/protocol";
import { AxisBottom, AxisLeft } from "@visx/axis";
import { scaleBand, scaleLinear } from "@visx/scale";
import { BarStack } from "@visx/shape";
import { useLayoutEffect, useRef, useState } from "react";
import type { Bar, Metric } from "./series.ts";

const HEIGHT = 190;
const MARGIN = { top: 8, left: 58, bottom: 24 };
const MAX_BAR_WIDTH = 44;
const CHARACTER_WIDTH = 6.5;

function useElementWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}

/** A stacked bar chart. The usage table shows the same values for keyboard and screen reader users. */
export function BarChart({ metric, bars, isGroupedByDay }: { metric: Metric; bars: Bar[]; isGroupedByDay: boolean }) {
  const [ref, width] = useElementWidth();
  const [hoveredBar, setHoveredBar] = useState<Bar>();
  const { title, series, formatValue } = metric;
  const getSeriesValue = ({ row }: Bar, index: number) => (row && series[index]?.getValue(row)) ?? 0;
  const maxTotal = Math.max(
    ...bars.map((bar) => series.reduce((sum, _, index) => sum + getSeriesValue(bar, index), 0)),
  );

  const x = scaleBand({ domain: bars.map(({ id }) => id), range: [MARGIN.left, Math.max(width, 200)], padding: 0.25 });
  const y = scaleLinear({ domain: [0, maxTotal || 1], range: [HEIGHT - MARGIN.bottom, MARGIN.top] }).nice(4);
  const ticks = y.ticks(4).filter((tick) => title === "Cost" || Number.isInteger(tick));
  const barWidth = Math.min(x.bandwidth(), MAX_BAR_WIDTH);
  const labelInterval = isGroupedByDay ? Math.ceil(70 / x.step()) : 1;
  const maxLabelLength = Math.max(2, Math.floor((x.step() * labelInterval) / CHARACTER_WIDTH));
  const formatTickLabel = (id: string) => {
    const label = bars.find((bar) => bar.id === id)?.label ?? "";
    return label.length > maxLabelLength ? truncateEnd(label, maxLabelLength - 1) : label;
  };

  return (
    <figure className="card chart" aria-label={title}>
      <figcaption>
        <strong>{title}</strong>
        <span className="truncate muted">{hoveredBar?.label}</span>
      </figcaption>
      <div ref={ref} className="plot">
        <svg
          width={width}
          height={HEIGHT}
          role="img"
          aria-label={`${title}, as bars`}
          onPointerLeave={() => setHoveredBar(undefined)}
        >
          {ticks.map((tick) => (
            <line key={tick} x1={MARGIN.left} x2={width} y1={y(tick)} y2={y(tick)} />
          ))}
          <AxisLeft
            scale={y}
            left={MARGIN.left}
            tickValues={ticks}
            tickFormat={(tick) => formatValue(Number(tick))}
            hideAxisLine
            hideTicks
            tickLength={4}
          />
          <AxisBottom
            scale={x}
            top={HEIGHT - MARGIN.bottom}
            tickValues={x.domain().filter((_, index) => index % labelInterval === Math.floor((labelInterval - 1) / 2))}
            tickFormat={formatTickLabel}
            hideAxisLine
            hideTicks
            tickLength={4}
          />
          <BarStack
            data={bars}
            keys={[...series.keys()]}
            value={getSeriesValue}
            x={({ id }) => id}
            xScale={x}
            yScale={y}
            color={() => ""}
          >
            {(stacks) =>
              stacks.map(({ key, bars: segments }) =>
                segments.map((segment) => (
                  <rect
                    key={`${key}:${segment.index}`}
                    className={series[key]?.variant}
                    x={segment.x + (segment.width - barWidth) / 2}
                    y={segment.y}
                    width={barWidth}
                    height={segment.height}
                  />
                )),
              )
            }
          </BarStack>
          {bars.map((bar) => (
            <rect
              key={bar.id}
              className="hover-target"
              x={(x(bar.id) ?? 0) - (x.step() - x.bandwidth()) / 2}
              width={x.step()}
              height={HEIGHT - MARGIN.bottom}
              onPointerEnter={() => setHoveredBar(bar)}
            />
          ))}
        </svg>
      </div>
      <ul className="legend">
        {series.map(({ label, variant }, index) => (
          <li key={label}>
            <i className={variant} />
            {label}
            <strong>
              {formatValue(
                (hoveredBar ? [hoveredBar] : bars).reduce((sum, bar) => sum + getSeriesValue(bar, index), 0),
              )}
            </strong>
          </li>
        ))}
      </ul>
    </figure>
  );
}
